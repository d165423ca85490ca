package main

import (
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"example.com/morris/internal/live/protocol"
)

const diskSize = 16 << 20

// smallDisk is the program "small-disk DIR ARGS...": morris, with a disk at DIR that a file named
// filler all but fills. It needs a mount namespace of its own.
func smallDisk() {
	dir := os.Args[1]
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, fmt.Sprint("size=", diskSize)); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "filler"), make([]byte, diskSize-8192), 0o600); err != nil {
		log.Fatal(err)
	}
	os.Args = slices.Delete(os.Args, 1, 2)
	main()
}

func TestPlayGoesOnOnceAFullDiskHasRoom(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	own := []string{"unshare", "--map-root-user", "--mount"}
	if said, err := exec.Command(own[0], append(own[1:], "mount", "-t", "tmpfs", "tmpfs", data)...).CombinedOutput(); err != nil {
		t.Skipf("this machine gives a process no disk of its own: %s (%v)", said, err)
	}
	server := startProcess(t, []*relay{newRelay(t, 0)}, append(own, "small-disk", data, "--addr", "127.0.0.1:0", "--tables", t.TempDir(), "--data", data)...)
	h, filler := host{t, server}, fmt.Sprintf("/proc/%d/root%s/filler", server.cmd.Process.Pid, data)
	awaitHealth(t, server, http.StatusServiceUnavailable)
	want := map[string]protocol.Stage{}
	for range 2 {
		must(t, os.Remove(filler))
		awaitHealth(t, server, http.StatusOK)
		want[h.begin()] = protocol.Playing

		// Like a runaway log, the filler takes whatever room SQLite gives back.
		file, err := os.Create(filler)
		must(t, err)
		for status := http.StatusOK; status == http.StatusOK; status, _ = get(t, server.url()+"live/health") {
			_, _ = file.Write(make([]byte, diskSize))
			if id, err := h.tryInvite(); err == nil {
				want[id] = protocol.Invited
			}
		}
		must(t, file.Close())
	}
	must(t, os.Remove(filler))
	awaitHealth(t, server, http.StatusOK)
	// A game that was never answered for may be there too.
	got, err := h.stages()
	for id, stage := range want {
		if got[id] != stage {
			t.Errorf("a game is %q (%v), want %q", got[id], err, stage)
		}
	}
	if server.stop(os.Interrupt); !strings.Contains(server.stderr.String(), "disk is full") || strings.Contains(server.stderr.String(), "damaged") {
		t.Errorf("it said %s", &server.stderr)
	}
}
