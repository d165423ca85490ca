package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sync/errgroup"
)

// A game is a pair of sockets that take turns.
type game interface {
	// move sends a move, and returns when it has reached the other socket.
	move(ctx context.Context) (arrived time.Time, err error)
}

// A gameStarter sets up game number n on the server at an address. Its sockets close with ctx.
type gameStarter func(ctx context.Context, address string, n int) (game, error)

// figures are in the units of the heading.
type figures struct{ moves, median, p99, worst, cpu, memory float64 }

func (f figures) String() string {
	return fmt.Sprintf("%.0f\t%.2f\t%.2f\t%.1f\t%.0f\t%.0f\t", f.moves, f.median, f.p99, f.worst, f.cpu, f.memory)
}

func (f figures) ratio(g figures) string {
	return fmt.Sprintf("\t%.1f\t%.1f\t%.1f\t%.1f\t%.1f\t", f.median/g.median, f.p99/g.p99, f.worst/g.worst, f.cpu/g.cpu, f.memory/g.memory)
}

// run starts a server that prints its address, and measures it under load.
func run(ctx context.Context, p workload, start gameStarter, program string, args ...string) (figures, error) {
	ctx, stop := context.WithCancel(ctx)
	server := exec.CommandContext(ctx, program, args...)
	server.Stderr = os.Stderr
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		stop()
		return figures{}, err
	}
	defer server.Wait() //nolint:errcheck // It is killed.
	defer stop()
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return figures{}, err
	}

	fmt.Fprintf(os.Stderr, "Starting %d games, and then measuring for %v\n", p.games, p.measure)
	games := make([]game, p.games)
	var started errgroup.Group
	started.SetLimit(32)
	for n := range games {
		started.Go(func() (err error) {
			games[n], err = start(ctx, strings.TrimSpace(address), n)
			return err
		})
	}
	if err := started.Wait(); err != nil {
		return figures{}, err
	}
	watched, err := process.NewProcess(int32(server.Process.Pid))
	if err != nil {
		return figures{}, err
	}
	return measure(ctx, p, games, watched)
}

// measure times each move from when it was due, so that a server that falls behind is not
// spared the moves that it holds up.
func measure(ctx context.Context, p workload, games []game, server *process.Process) (f figures, _ error) {
	delaysByGame := make([][]time.Duration, len(games))
	// A collection here would be timed as the server's delay.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(4 << 30))
	before, err := server.Times()
	if err != nil {
		return f, err
	}
	start, random := time.Now(), rand.New(rand.NewPCG(1, 2))
	playing, ctx := errgroup.WithContext(ctx)
	for n, g := range games {
		first := start.Add(time.Duration(random.Int64N(int64(p.every))))
		playing.Go(func() error {
			for due := first; due.Sub(start) < p.measure; due = due.Add(p.every) {
				select {
				case <-time.After(time.Until(due)):
				case <-ctx.Done():
					return ctx.Err()
				}
				arrived, err := g.move(ctx)
				if err != nil {
					return err
				}
				delaysByGame[n] = append(delaysByGame[n], arrived.Sub(due))
			}
			return nil
		})
	}
	playing.Go(func() error {
		for ; time.Since(start) < p.measure && ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
			memory, err := server.MemoryInfo()
			if err != nil {
				return err
			}
			f.memory = max(f.memory, float64(memory.RSS)/1e6)
		}
		return nil
	})
	if err := playing.Wait(); err != nil {
		return f, err
	}
	after, err := server.Times()
	delays := slices.Concat(delaysByGame...)
	if err != nil || len(delays) == 0 {
		return f, errors.Join(err, errors.New("no move was measured"))
	}
	slices.Sort(delays)
	at := func(share float64) float64 { return delays[int(share*float64(len(delays)-1))].Seconds() * 1e3 }
	f.moves, f.median, f.p99, f.worst = float64(len(delays)), at(0.5), at(0.99), at(1)
	f.cpu = (after.User + after.System - before.User - before.System) * 1e6 / f.moves
	return f, nil
}
