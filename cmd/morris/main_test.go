package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain lets the scripts run this program, from its real main, as "morris".
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"morris": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			// The default --tables must never be the developer's own.
			home := filepath.Join(env.WorkDir, ".home")
			env.Setenv("HOME", home)
			env.Setenv("LocalAppData", home)
			return os.Mkdir(home, 0o755)
		},
	})
}
