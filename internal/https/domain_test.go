package https

import (
	"regexp"
	"strings"
	"testing"
)

func TestParseDomain(t *testing.T) {
	for typed, want := range map[string]string{
		"play.example.org":  "play.example.org",
		"Play.Example.ORG.": "play.example.org",
		"mühle.example":     "xn--mhle-0ra.example",
		"9-men.example":     "9-men.example",
	} {
		if got, err := ParseDomain(typed); got != want {
			t.Errorf("%q gives %q (%v), want %q", typed, got, err, want)
		}
	}
	for fault, names := range map[string][]string{
		"is a URL":         {"https://play.example.org", "play.example.org/morris", "../a.b"},
		"is an IP address": {"192.0.2.1", "2001:db8::1", "[2001:db8::1]"},
		"has a port":       {"play.example.org:443", ":443"},
		"is a wildcard":    {"*.example.org"},
		"is not a full domain name": {
			"", ".", "localhost", "a..example", ".example.org", "example.org..", "example.org。", "a.example,b.example", "a b.example", "a_b.example",
			"-a.example", "192.0.2", "192.0.2.1.", strings.Repeat("a", 64) + ".example", strings.Repeat("a.", 127) + "example", "a\xff.example",
		},
	} {
		for _, typed := range names {
			if got, err := ParseDomain(typed); err == nil || !strings.Contains(err.Error(), fault) {
				t.Errorf("%q gives %q (%v), want that it %s", typed, got, err, fault)
			}
		}
	}
}

// A name becomes part of a URL and of a file's name.
func FuzzParseDomain(f *testing.F) {
	f.Add("Play.mühle.example.")
	plain := regexp.MustCompile(`^([a-z0-9-]{1,63}\.)+[a-z0-9-]{1,63}$`)
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := ParseDomain(typed)
		if err != nil {
			return
		}
		if again, err := ParseDomain(name); again != name || !plain.MatchString(name) {
			t.Errorf("%q gives %q, and that %q (%v)", typed, name, again, err)
		}
	})
}
