//go:build unix

package main

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestMain has put this program on the PATH as "morris".
const solveArguments = "solve --max-stones 9 --tables "

func solveInto(t *testing.T, dir string) *exec.Cmd {
	t.Helper()
	return exec.CommandContext(t.Context(), "morris", append(strings.Fields(solveArguments), dir)...)
}

func tablesIn(t *testing.T, dir, pattern string) map[string][]byte {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(dir, "nine-fly-50", pattern))
	tables := map[string][]byte{}
	for _, name := range names {
		tables[filepath.Base(name)], _ = os.ReadFile(name)
	}
	return tables
}

func TestASolveThatDiesLeavesWholeTablesAndGoesOn(t *testing.T) {
	t.Parallel()
	reference := t.TempDir()
	if out, err := solveInto(t, reference).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	want := tablesIn(t, reference, "*")

	signalled := func(signal os.Signal) func(*testing.T, string) {
		return func(t *testing.T, dir string) {
			t.Helper()
			solve := solveInto(t, dir)
			if err := solve.Start(); err != nil {
				t.Fatal(err)
			}
			for deadline := time.Now().Add(time.Minute); len(tablesIn(t, dir, "*.mtb")) < 3 && time.Now().Before(deadline); {
				time.Sleep(time.Millisecond)
			}
			_ = solve.Process.Signal(signal)
			if err := solve.Wait(); err == nil || signal == os.Interrupt && solve.ProcessState.ExitCode() != exitInterrupted {
				t.Fatalf("the solve ended with %v", err)
			}
		}
	}
	for name, die := range map[string]func(*testing.T, string){
		"killed":      signalled(syscall.SIGKILL),
		"interrupted": signalled(os.Interrupt),
		"unable to write": func(t *testing.T, dir string) {
			t.Helper()
			// A limit on a file's size fails a write halfway, as a full disk does.
			out, err := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 120; exec morris `+solveArguments+`"$0"`, dir).CombinedOutput()
			if err == nil || !bytes.Contains(out, []byte("file too large")) || len(tablesIn(t, dir, "*.unfinished")) > 0 {
				t.Fatalf("%v: %s", err, out)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			die(t, dir)
			for name, table := range tablesIn(t, dir, "*.mtb") {
				if !bytes.Equal(table, want[name]) {
					t.Errorf("%s is in use, and is not whole", name)
				}
			}
			out, err := solveInto(t, dir).CombinedOutput()
			if err != nil || !bytes.Contains(out, []byte("Going on from an earlier run")) {
				t.Fatalf("%v: %s", err, out)
			}
			if !maps.EqualFunc(tablesIn(t, dir, "*"), want, bytes.Equal) {
				t.Error("the tables differ from those of one run")
			}
		})
	}
}
