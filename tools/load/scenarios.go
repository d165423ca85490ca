package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	mathrand "math/rand/v2"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/tournament"
)

// A scenario is a load of people who look for games, on the server at an address.
type scenario func(ctx context.Context, p workload, address string) ([]series, error)

// A series is the delays of one kind.
type series struct {
	name   string
	delays []time.Duration
}

func runScenario(ctx context.Context, p workload, play scenario, command []string) error {
	server, err := startServer(ctx, command)
	if err != nil {
		return err
	}
	defer server.stop()
	defer pauseCollector()()
	ctx, finish := context.WithCancel(ctx)
	var (
		watching errgroup.Group
		peak     float64
	)
	watching.Go(func() (err error) {
		peak, err = server.peakMemory(ctx, math.MaxInt64)
		return err
	})
	measured, err := play(ctx, p, server.address)
	finish()
	if err := errors.Join(err, watching.Wait()); err != nil {
		return err
	}
	for _, s := range measured {
		if len(s.delays) == 0 {
			return errors.New("nothing was measured")
		}
		median, p99, worst := percentiles(s.delays)
		fmt.Printf("%s, %d times: median %.1f ms, 99%% %.1f ms, worst %.1f ms\n", s.name, len(s.delays), median, p99, worst)
	}
	fmt.Printf("Peak memory: %.0f MB\n", peak)
	return nil
}

// crowd has an even number of strangers connect and seek, at random moments. Each is timed from the
// moment at which a partner is due for them, in the order of their coming.
func crowd(players int, within time.Duration) scenario {
	return func(ctx context.Context, _ workload, address string) ([]series, error) {
		random, arrivals, delays := mathrand.New(mathrand.NewPCG(1, 2)), make([]time.Duration, players), make([]time.Duration, players)
		for n := range arrivals {
			arrivals[n] = time.Duration(random.Int64N(int64(within)))
		}
		slices.Sort(arrivals)
		start := time.Now()
		var seeking errgroup.Group
		for n, arrival := range arrivals {
			seeking.Go(func() error {
				time.Sleep(time.Until(start.Add(arrival)))
				conn, err := dial(ctx, address, n)
				if err != nil {
					return err
				}
				context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
				secret := rand.Text()
				_, followErr := conn.Do(ctx, protocol.Request{Type: protocol.Follow, Secret: secret})
				game, seekErr := conn.Seek(ctx, secret)
				_, err = conn.Do(ctx, protocol.Request{Type: protocol.Open, Game: game, Secret: secret})
				delays[n] = time.Since(start.Add(arrivals[n|1]))
				return errors.Join(followErr, seekErr, err)
			})
		}
		return []series{{"From a partner's arrival to the open board", delays}}, seeking.Wait()
	}
}

// swiss times each round of one tournament, behind one address. Everybody has the room open between rounds.
func swiss(players int) scenario {
	return func(ctx context.Context, p workload, address string) ([]series, error) {
		class, rounds := newClassroom(address, 0, players), series{name: "From the organiser's word to the last open board"}
		class.opened = make(chan struct{}, players)
		err := class.gather(ctx)
		for round := 1; round <= tournament.SwissRounds(players) && err == nil; round++ {
			start := time.Now()
			err = class.begin(ctx, round, true)
			for n := 0; n < players && err == nil; n++ {
				err = class.wait(ctx, class.opened)
			}
			rounds.delays = append(rounds.delays, time.Since(start))
			if err == nil {
				time.Sleep(p.every / 5) // Even the shortest games take a moment.
				class.resignAll(ctx)
				err = class.awaitRound(ctx, round)
			}
		}
		return []series{rounds}, err
	}
}

// rooms has many rooms play Swiss tournaments, whose rounds begin by themselves.
func rooms(count, members int) scenario {
	return func(ctx context.Context, p workload, address string) ([]series, error) {
		fmt.Fprintf(os.Stderr, "Filling %d rooms, and then measuring for %v\n", count, p.measure)
		moves, classes := &moveTimes{}, make([]*classroom, count)
		for n := range classes {
			classes[n] = newClassroom(address, n, members)
			classes[n].think, classes[n].moves = p.every, moves
			if err := classes[n].gather(ctx); err != nil {
				return nil, err
			}
		}
		var playing errgroup.Group
		over := make(chan struct{})
		time.AfterFunc(p.measure, func() { close(over) })
		for n, class := range classes {
			playing.Go(func() error {
				time.Sleep(p.every * time.Duration(n) / time.Duration(count))
				return errors.Join(class.begin(ctx, 1, false), class.wait(ctx, over))
			})
		}
		err := playing.Wait()
		return moves.series(), err
	}
}
