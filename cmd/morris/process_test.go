package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A process is a server that can be killed and started again. Its first line has its addresses,
// one for each of its relays.
type process struct {
	t      *testing.T
	args   []string
	relays []*relay

	cmd    *exec.Cmd
	stderr bytes.Buffer // of every run; read it when none is under way
}

func startProcess(t *testing.T, relays []*relay, args ...string) *process {
	t.Helper()
	p := &process{t: t, args: args, relays: relays}
	t.Cleanup(func() {
		if p.stop(os.Kill); t.Failed() {
			t.Logf("%s said:\n%s", args[0], &p.stderr)
		}
	})
	p.start()
	return p
}

// startMorris serves on a port of its own, behind a relay with a seed.
func startMorris(t *testing.T, seed uint64, flags ...string) *process {
	t.Helper()
	return startProcess(t, []*relay{newRelay(t, seed)}, append([]string{"morris", "--addr", "127.0.0.1:0", "--tables", t.TempDir()}, flags...)...)
}

func (p *process) url() string { return "http://" + p.relays[0].address + "/" }

func (p *process) start() {
	p.t.Helper()
	p.cmd = exec.Command(p.args[0], p.args[1:]...)
	p.cmd.Stderr = &p.stderr
	stdout, err := p.cmd.StdoutPipe()
	must(p.t, err)
	must(p.t, p.cmd.Start())
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(p.t, err)
	for i, address := range strings.Fields(line) {
		p.relays[i].target.Store(new(strings.Trim(strings.TrimPrefix(address, "http:"), "/")))
	}
}

// stop sends a signal, and reports whether the process then ended well.
func (p *process) stop(signal os.Signal) bool {
	for _, r := range p.relays {
		r.target.Store(nil) // The port may soon be someone else's.
	}
	return p.cmd.Process != nil && p.cmd.Process.Signal(signal) == nil && p.cmd.Wait() == nil
}
