package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

// A server is a running program that has printed its address.
type server struct {
	*process.Process
	address string
	stop    func()
}

func startServer(ctx context.Context, command []string) (*server, error) {
	ctx, kill := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	s := &server{stop: func() {
		kill()
		_ = cmd.Wait() // It is killed.
	}}
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		s.address, err = bufio.NewReader(stdout).ReadString('\n')
	}
	if err == nil {
		s.Process, err = process.NewProcess(int32(cmd.Process.Pid))
	}
	if s.address = strings.TrimSpace(s.address); err != nil {
		s.stop()
	}
	return s, err
}

// peakMemory watches the server for a time, or until ctx is done, and returns the most megabytes that it held.
func (s *server) peakMemory(ctx context.Context, watch time.Duration) (peak float64, _ error) {
	for start := time.Now(); time.Since(start) < watch && ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		memory, err := s.MemoryInfo()
		if err != nil {
			return 0, err
		}
		peak = max(peak, float64(memory.RSS)/1e6)
	}
	return peak, nil
}
