package main

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/morris/internal/site"
	"example.com/morris/internal/site/cache"
)

// TestMain lets the scripts run this program, from its real main, as "morris".
func TestMain(m *testing.M) {
	testscript.Main(suite{m}, map[string]func(){"morris": main, "nats-node": natsNode, "small-disk": smallDisk})
}

// A suite prepares for the tests. The programs that they start skip that.
type suite struct{ *testing.M }

func (s suite) Run() int {
	// The tests of servers mostly wait, so more tests run at once than there are cores.
	_ = flag.Set("test.parallel", "16") // The command line can still override it.

	// With an empty cache, each of those servers would gzip the site for itself.
	if game, err := site.New(""); err == nil {
		game.PrepareGzip()
	}
	return s.M.Run()
}

// TestScripts runs each file of testdata. One runs alone with, say, -run Scripts/solve.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			// The default --tables and --data must never be the developer's own.
			home := filepath.Join(env.WorkDir, ".home")
			env.Setenv("HOME", home)
			env.Setenv("LocalAppData", home)
			env.Setenv("AppData", home)
			env.Setenv("MORRIS_SITE_CACHE", string(cache.UserDir())) // or each export would gzip the programs again
			return os.Mkdir(home, 0o755)
		},
	})
}

func TestAnErrorIsOneSafeLine(t *testing.T) {
	for message, want := range map[string]string{
		"first\nsecond\n":                          "first; second",
		"no file \x1b[2Jname\r.":                   `no file \x1b[2Jname\r.`,
		strings.Repeat("é", 5000) + ": not a game": strings.Repeat("é", 300) + "..." + strings.Repeat("é", 288) + ": not a game",
	} {
		if got := oneLine(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
