// Package match plays levels and engine commands against each other, with this
// project's rules as the referee.
package match

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/morris"
	"example.com/morris/internal/engine/uci"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/terminal/progress"
)

// An Event is a series of tasks, such as games, for the same entrants.
type Event struct {
	Entrants []Entrant
	Starts   []*morris.Game // the openings or positions; there is at least one
	Tables   *tablebase.Tables
	Seed     uint64
	Threads  int       // the tasks under way at once, each with seats of its own
	Log      string    // a file that keeps the finished tasks, to resume from; may be ""
	Progress io.Writer // for people
}

// Match plays games between the two entrants. Each opening is played twice in a
// row, the first entrant being White and then Black.
func (e *Event) Match(ctx context.Context, games int) ([]Game, error) {
	return Run(ctx, e, "match", games, func(ctx context.Context, seats []Seat, i int, seed uint64) (Game, error) {
		return Play(ctx, seats, e.Starts[i/2%len(e.Starts)], morris.Color(i%2), seed)
	})
}

// Run does those of n tasks that the event's log does not hold, and returns the
// results of all in order. Each task gets a seed of its own. kind names them, for the log.
func Run[T any](ctx context.Context, e *Event, kind string, n int, task func(ctx context.Context, seats []Seat, i int, seed uint64) (T, error)) ([]T, error) {
	log, earlier, err := openLog[T](e.Log, e.describe(kind))
	if err != nil {
		return nil, err
	}
	results, todo := make([]T, n), []int(nil)
	for i := range results {
		var done bool
		if results[i], done = earlier[i]; !done {
			todo = append(todo, i)
		}
	}
	bar := progress.New(e.Progress, "Playing", int64(n))
	defer bar.Close()
	bar.Skip(int64(n - len(todo)))

	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range min(e.Threads, len(todo)) {
		group.Go(func() error {
			var seats []Seat
			for _, entrant := range e.Entrants {
				seat, err := entrant.Sit(ctx, e.Tables)
				if err != nil {
					return err
				}
				defer seat.Close()
				seats = append(seats, seat)
			}
			for k := next.Add(1); k <= int64(len(todo)); k = next.Add(1) {
				i := todo[k-1]
				result, err := task(ctx, seats, i, e.Seed<<32+uint64(i))
				if err == nil {
					err = addJSON(log, logEntry[T]{i, &result})
				}
				if err != nil {
					return err
				}
				results[i] = result
				bar.Add(1)
			}
			return nil
		})
	}
	return results, group.Wait()
}

// describe says everything that decides the results, so that a log is never
// continued with other settings.
func (e *Event) describe(kind string) string {
	starts := sha256.New()
	for _, game := range e.Starts {
		starts.Write([]byte(uci.FormatGame(game) + "\n"))
	}
	return fmt.Sprintf("%s %v; %v; seed %d; starts %.6x", kind, e.Entrants, e.Starts[0].Rules(), e.Seed, starts.Sum(nil))
}
