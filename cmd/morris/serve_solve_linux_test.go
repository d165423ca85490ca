package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	ps "github.com/shirou/gopsutil/v4/process"

	"example.com/morris/internal/https/acmetest"
)

// startSolving starts a server with --solve, and returns it with its address and its log.
func startSolving(t *testing.T, tables string) (server *exec.Cmd, url string, log *acmetest.Log) {
	t.Helper()
	server = exec.CommandContext(t.Context(), "morris", "--solve", "--no-live", "--addr", "127.0.0.1:0", "--tables", tables)
	stdout, err := server.StdoutPipe()
	must(t, err)
	stderr, err := server.StderrPipe()
	must(t, err)
	must(t, server.Start())
	_, err = fmt.Fscanln(stdout, &url)
	must(t, err)
	return server, url, acmetest.Follow(t, stderr)
}

func wantStatus(t *testing.T, url string, want int) {
	t.Helper()
	response, err := http.Get(url)
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != want {
		t.Errorf("%s gives %s, want %d", url, response.Status, want)
	}
}

// A busy machine gives the solve next to no time, so neither test waits for it to do any work.
func TestASolveInTheBackgroundGivesWayAndEndsWithItsServer(t *testing.T) {
	t.Parallel()
	tables := t.TempDir()
	server, url, log := startSolving(t, tables)
	wantStatus(t, url, http.StatusOK)

	var solve *ps.Process
	for deadline := time.Now().Add(time.Minute); solve == nil || !givesWay(solve); time.Sleep(10 * time.Millisecond) {
		if children, _ := (&ps.Process{Pid: int32(server.Process.Pid)}).Children(); len(children) > 0 {
			solve = children[0]
		}
		if time.Now().After(deadline) {
			t.Fatalf("no solve has the lowest priority; the child is %v", solve)
		}
	}
	if line, _ := solve.CmdlineSlice(); !slices.Equal(line[1:], []string{"solve", "--tables=" + tables}) {
		t.Errorf("it runs %q", line)
	}

	must(t, server.Process.Signal(syscall.SIGTERM))
	all := log.All()
	must(t, server.Wait())
	if running, _ := solve.IsRunning(); running || strings.Contains(all, "note:") {
		t.Errorf("the solve goes on, or its end is taken for a fault:\n%s", all)
	}
}

// givesWay reports whether every thread of a process has the lowest priority.
func givesWay(p *ps.Process) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", p.Pid))
	return len(threads) > 0 && !slices.ContainsFunc(threads, func(thread string) bool {
		const niceField = 18
		stat, err := os.ReadFile(thread)
		return err != nil || strings.Fields(string(stat))[niceField] != "19"
	})
}

func TestASolveThatIsRefusedSaysWhyAndLeavesTheGameServed(t *testing.T) {
	t.Parallel()
	server, url, log := startSolving(t, "")
	log.Await("no folder for the tables")
	log.Await("The game is served all the same")
	wantStatus(t, url, http.StatusOK)
	must(t, server.Process.Signal(syscall.SIGTERM))
	log.All()
	must(t, server.Wait())
}
