// Package mine finds puzzles in games between the computer's levels, and checks
// them against the tables.
package mine

import (
	"context"
	"fmt"
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/reason"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/lab/selfplay"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/terminal/progress"
)

const (
	// topLevel plays the strongest side of the games. People's games are no
	// better, and better ones take longer and hold fewer puzzles.
	topLevel = engine.Hard - 1

	// mostQuiet keeps the draw limit out of a puzzle's first move.
	mostQuiet = 10

	// patience is how many games for each puzzle are played before one theme may
	// fill a whole shelf. Its share grows until then, which keeps room for the
	// rare themes: otherwise nearly every puzzle would close or block a mill.
	patience = 5

	// gamesPerPuzzle is when the miner gives up.
	gamesPerPuzzle = 100

	// gamesPerSave bounds the work that is lost if the process is killed.
	gamesPerSave = 100
)

// A shelf is one of the equal parts of a collection.
type shelf struct {
	grade   int
	placing bool
}

// Shelves is the number of those parts: each grade in each phase.
const Shelves = 2 * puzzle.Grades

// Options say what to mine. The same rules, size and seed give the same puzzles,
// however often the work is interrupted.
type Options struct {
	Rules    morris.Rules
	PerShelf int
	Seed     uint64

	// Journals, if not empty, is the folder for a file that lets an interrupted run go on.
	Journals string
}

type miner struct {
	Options
	tables  *tablebase.Tables
	engine  *engine.Engine // without Knowledge, so that it counts stones and moves as a person does
	shelves map[shelf][]puzzle.Puzzle
	seen    map[shape]bool
	journal
}

// Mine returns checked puzzles, as many of each grade in each phase, in a mixed
// order. It reports its progress in puzzles.
func Mine(ctx context.Context, tables *tablebase.Tables, o Options, report progress.Reporter) ([]puzzle.Puzzle, error) {
	if err := puzzle.Supports(o.Rules); err != nil {
		return nil, err
	}
	m := &miner{
		Options: o, tables: tables, engine: engine.New(o.Seed),
		shelves: map[shelf][]puzzle.Puzzle{}, seen: map[shape]bool{}, journal: openJournal(o),
	}
	for _, p := range m.puzzles {
		if err := m.shelve(p); err != nil {
			return nil, fmt.Errorf("going on from the journal in %s: %w", o.Journals, err)
		}
	}
	if len(m.puzzles) > 0 {
		report.Printf("Going on from an earlier run, which found %d puzzles.", len(m.puzzles))
		report.Skip(int64(len(m.puzzles)))
	}
	random, want := rand.New(&m.random), o.PerShelf*Shelves
	for ; len(m.puzzles) < want; m.games++ {
		if m.games >= want*gamesPerPuzzle {
			m.log.Clear()
			return nil, fmt.Errorf("%d games gave only %d of the %d puzzles", m.games, len(m.puzzles), want)
		}
		if err := ctx.Err(); err != nil {
			m.save(report)
			return nil, err
		} else if m.games%gamesPerSave == 0 {
			m.save(report)
		}
		had := len(m.puzzles)
		if err := m.sift(selfplay.Game(m.engine, o.Rules, topLevel, random.Uint64()), random); err != nil {
			return nil, err
		}
		report.Add(int64(len(m.puzzles) - had))
	}
	m.log.Clear()
	random.Shuffle(want, func(i, j int) { m.puzzles[i], m.puzzles[j] = m.puzzles[j], m.puzzles[i] })
	return m.puzzles, nil
}

// sift shelves the puzzles of one game: at most one from each phase, since more
// would look alike.
func (m *miner) sift(g *morris.Game, random *rand.Rand) error {
	taken := map[bool]bool{}
	for _, i := range random.Perm(g.Len()) {
		p := g.PositionAt(i)
		placing := p.Hand(p.Turn()) > 0
		if taken[placing] || p.Quiet() > mostQuiet || m.seen[shapeOf(p)] {
			continue
		}
		found, ok, err := m.compose(p)
		if err != nil {
			return err
		}
		if !ok || !m.hasRoom(shelf{found.Grade, placing}, found.Theme()) {
			continue
		}
		if err := m.shelve(found); err != nil {
			return err
		}
		m.puzzles, taken[placing] = append(m.puzzles, found), true
	}
	return nil
}

// shelve checks a puzzle, and notes the room and the positions that it takes up.
func (m *miner) shelve(p puzzle.Puzzle) error {
	if err := Check(m.tables, p); err != nil {
		return err
	}
	for n := range p.Line {
		m.seen[shapeOf(p.PositionAt(n))] = true
	}
	s := shelf{p.Grade, p.Placing()}
	m.shelves[s] = append(m.shelves[s], p)
	return nil
}

func (m *miner) hasRoom(s shelf, theme reason.Kind) bool {
	alike := 0
	for _, p := range m.shelves[s] {
		if p.Theme() == theme {
			alike++
		}
	}
	return len(m.shelves[s]) < m.PerShelf && alike <= m.games/(Shelves*patience)
}

// wanted reports whether any grade still has room for a theme in a phase.
func (m *miner) wanted(placing bool, theme reason.Kind) bool {
	for grade := 1; grade <= puzzle.Grades; grade++ {
		if m.hasRoom(shelf{grade, placing}, theme) {
			return true
		}
	}
	return false
}
