package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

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

// run starts a server, and measures it under a load of games.
func run(ctx context.Context, p workload, start gameStarter, command ...string) (figures, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	server, err := startServer(ctx, command)
	if err != nil {
		return figures{}, err
	}
	defer server.stop()

	fmt.Fprintf(os.Stderr, "Starting %d games, and then measuring for %v\n", p.games, p.measure)
	games := make([]game, p.games)
	var started errgroup.Group
	started.SetLimit(32)
	for n := range games {
		started.Go(func() (err error) {
			games[n], err = start(ctx, server.address, n)
			return err
		})
	}
	if err := started.Wait(); err != nil {
		return figures{}, err
	}
	return measure(ctx, p, games, server)
}

// measure times each move from when it was due, so that a server that falls behind is not
// spared the moves that it holds up.
func measure(ctx context.Context, p workload, games []game, server *server) (f figures, _ error) {
	delaysByGame := make([][]time.Duration, len(games))
	defer pauseCollector()()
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
	playing.Go(func() (err error) {
		f.memory, err = server.peakMemory(ctx, p.measure)
		return err
	})
	if err := playing.Wait(); err != nil {
		return f, err
	}
	after, err := server.Times()
	delays := slices.Concat(delaysByGame...)
	if err != nil || len(delays) == 0 {
		return f, errors.Join(err, errors.New("no move was measured"))
	}
	f.moves = float64(len(delays))
	f.median, f.p99, f.worst = percentiles(delays)
	f.cpu = (after.User + after.System - before.User - before.System) * 1e6 / f.moves
	return f, nil
}

// percentiles are in milliseconds. There must be a delay.
func percentiles(delays []time.Duration) (median, p99, worst float64) {
	slices.Sort(delays)
	at := func(share float64) float64 { return delays[int(share*float64(len(delays)-1))].Seconds() * 1e3 }
	return at(0.5), at(0.99), at(1)
}

// pauseCollector stops this program's garbage collector, whose work would be timed as the server's delay.
func pauseCollector() (resume func()) {
	runtime.GC()
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(4<<30)
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}
