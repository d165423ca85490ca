//go:build unix

package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The scripts cannot read a port from a running command, so this is in Go.
func TestServeIsTheDefaultAndStopsOnCtrlC(t *testing.T) {
	server := exec.CommandContext(t.Context(), "morris", "--addr", "127.0.0.1:0", "--tables", t.TempDir())
	stdout, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("it printed no URL: %v", server.Wait())
	}
	response, err := http.Get(strings.TrimSpace(line))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); !strings.Contains(string(page), "<title>Nine Men's Morris</title>") {
		t.Errorf("got %.80q (%v), want the page", page, err)
	}

	second, err := exec.CommandContext(t.Context(), "morris", "--addr", response.Request.Host).CombinedOutput()
	if err == nil || !strings.Contains(string(second), "address already in use): choose another address with --addr") {
		t.Errorf("a second server on the port printed %q (%v)", second, err)
	}

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v, want a clean exit", err)
	}
}
