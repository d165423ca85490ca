// Package audit checks what the coach says of new games against the tables: every verdict,
// grade, only-move, explanation and puzzle. Whatever it calls exact must be true. Its
// estimates may be wrong, and are only counted.
package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/lab/selfplay"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/terminal/progress"
)

// Options say which games to check, and what the coach knows.
type Options struct {
	Rules morris.Rules
	Games int
	Seed  uint64 // of the first game; 0 for a random one

	Extracts *tablebase.Tables

	// Log, if not empty, is the file from which an interrupted run of the same Program goes on.
	Log, Program string
}

// A Tally counts what was checked.
type Tally struct {
	Facts    int // claims that were stated as facts, and are true
	Mistakes int // flagged moves, each of which was made a puzzle

	// Estimated counts the puzzles with no proved goal. Where there was a better move, the
	// others count the moves that they accept, those of them that are best, and all the best.
	Estimated, Accepted, AcceptedRightly, Best int
}

func (t *Tally) add(more Tally) {
	*t = Tally{
		t.Facts + more.Facts, t.Mistakes + more.Mistakes,
		t.Estimated + more.Estimated, t.Accepted + more.Accepted, t.AcceptedRightly + more.AcceptedRightly, t.Best + more.Best,
	}
}

// An entry is a line of the log: a game in which nothing was false.
type entry struct {
	Version int
	Run     string
	First   uint64 // the run's seed
	Game    int
	Tally   Tally
}

const (
	logVersion = 1
	maxLogSize = 64 << 20 // a game takes 200 bytes
)

// Run checks the games, and returns their tally and the seed of the first. An error names
// the first false claim that it finds. It reports its progress in games.
func Run(ctx context.Context, truth *tablebase.Tables, o Options, report progress.Reporter) (total Tally, first uint64, _ error) {
	log, _ := disk.OpenLog(o.Log, maxLogSize) // Losing it loses only time.
	run := fmt.Sprintf("%s %s %d %d", o.Program, o.Rules.Name(), o.Games, o.Seed)
	done, first := map[int]bool{}, o.Seed
	for _, line := range log.Lines {
		var e entry
		if json.Unmarshal([]byte(line), &e) == nil && e.Version == logVersion && e.Run == run && !done[e.Game] {
			done[e.Game], first = true, e.First
			total.add(e.Tally)
		}
	}
	if report.Skip(int64(len(done))); len(done) == 0 {
		log.Clear()
	}
	if first == 0 {
		first = 1 + uint64(rand.Uint32())
	}

	var mu sync.Mutex
	err := parallel.For(ctx, o.Games, func(_ context.Context, game int) error {
		if done[game] {
			return nil
		}
		seed := first + uint64(game)
		tally, err := checkGame(truth, o, seed)
		if err != nil {
			return fmt.Errorf("in the game of seed %d: %w", seed, err)
		}
		line, _ := json.Marshal(entry{logVersion, run, first, game, tally}) // It is plain data.
		if err := log.Add(string(line)); err != nil {
			report.Printf("If this run is stopped, the next will start again: %v", err)
		}
		mu.Lock()
		defer mu.Unlock()
		total.add(tally)
		report.Add(1)
		return nil
	})
	if ctx.Err() != nil {
		return total, first, ctx.Err()
	}
	log.Clear()
	return total, first, err
}

// checkGame reviews a game twice, without the large tables and with them. In every second
// game, the review without them has the extracts.
func checkGame(truth *tablebase.Tables, o Options, seed uint64) (Tally, error) {
	master := engine.New(0)
	master.Learn(trained.Knowledge)
	game := selfplay.Game(master, o.Rules, engine.Master-1, seed)
	without := &coach.Coach{Engine: master}
	if seed%2 == 0 {
		without.Extracts = o.Extracts
	}
	k := checker{truth: truth}
	for _, c := range []*coach.Coach{without, {Engine: master, Tables: truth}} {
		k.review(c, game)
	}
	return k.Tally, k.err
}
