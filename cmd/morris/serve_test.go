//go:build unix

package main

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The scripts cannot read a port from a running command, so this is in Go.
func TestServeIsTheDefaultAndStopsOnCtrlC(t *testing.T) {
	t.Parallel()
	server := exec.CommandContext(t.Context(), "morris", "--addr", "127.0.0.1:0", "--tables", t.TempDir(), "--data", t.TempDir())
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

func TestOpenStartsABrowserOnMorrisAndNothingElse(t *testing.T) {
	t.Parallel()
	browsers := t.TempDir()
	for _, name := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(browsers, name), []byte("#!/bin/sh\necho opened $1\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	open := func(addr string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), "morris", "--open", "--addr", addr, "--tables", browsers, "--no-live")
		command.Env = append(os.Environ(), "PATH="+browsers+":"+os.Getenv("PATH"))
		return command
	}

	first := open("127.0.0.1:0")
	stderr, err := first.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := first.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = first.Process.Kill(), first.Wait() }()
	var addr string
	for lines := bufio.NewScanner(stderr); addr == "" && lines.Scan(); {
		if url, ok := strings.CutPrefix(lines.Text(), "opened http://"); ok {
			addr = strings.TrimSuffix(url, "/")
		}
	}
	if addr == "" {
		t.Fatal("it opened no browser")
	}
	if out, err := open(addr).CombinedOutput(); err != nil || !strings.HasSuffix(string(out), "opened http://"+addr+"/\n") {
		t.Errorf("a second start printed %q (%v), want it to open the first", out, err)
	}

	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	if out, err := open(other.Listener.Addr().String()).CombinedOutput(); err == nil || strings.Contains(string(out), "opened") {
		t.Errorf("on another program's port it printed %q (%v)", out, err)
	}
}
