package main

import (
	"testing"

	"github.com/alecthomas/kong"

	"example.com/morris/internal/live"
)

func TestALocalProxyIsTrustedUnlessTheFlagSaysOtherwise(t *testing.T) {
	for want, args := range map[int][]string{live.LocalProxy: nil, 0: {"--proxies", "0"}, 2: {"--proxies", "2"}} {
		var flags liveFlags
		if _, err := kong.Must(&flags, tagVariables()).Parse(args); err != nil {
			t.Fatal(err)
		}
		if options, err := flags.options(); options.Proxies != want || err != nil {
			t.Errorf("%q gives %d (%v), want %d", args, options.Proxies, err, want)
		}
	}
}
