// Package mine finds puzzles in games between the computer's levels, and checks
// them against the tables.
package mine

import (
	"context"
	"fmt"
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/puzzle"
	"example.com/morris/internal/reason"
	"example.com/morris/internal/selfplay"
	"example.com/morris/internal/tablebase"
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
)

// A shelf is one of the equal parts of a collection.
type shelf struct {
	grade   int
	placing bool
}

// Shelves is the number of those parts: each grade in each phase.
const Shelves = 2 * puzzle.Grades

type miner struct {
	tables   *tablebase.Tables
	engine   *engine.Engine // without Knowledge, so that it counts stones and moves as a person does
	perShelf int
	perTheme int // on each shelf, for now
	shelves  map[shelf][]puzzle.Puzzle
	seen     map[shape]bool
	puzzles  []puzzle.Puzzle
}

// Mine returns perShelf checked puzzles of each grade in each phase, in a mixed
// order. It calls found with the number that it has so far.
func Mine(ctx context.Context, tables *tablebase.Tables, rules morris.Rules, perShelf int, seed uint64, found func(int)) ([]puzzle.Puzzle, error) {
	m := &miner{tables: tables, engine: engine.New(seed), perShelf: perShelf, shelves: map[shelf][]puzzle.Puzzle{}, seen: map[shape]bool{}}
	random, want := rand.New(rand.NewPCG(seed, seed)), perShelf*Shelves
	for games := 0; len(m.puzzles) < want; games++ {
		if games == want*gamesPerPuzzle {
			return nil, fmt.Errorf("%d games gave only %d of the %d puzzles", games, len(m.puzzles), want)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		m.perTheme = 1 + games/(Shelves*patience)
		if err := m.sift(selfplay.Game(m.engine, rules, topLevel, random.Uint64()), random); err != nil {
			return nil, err
		}
		found(len(m.puzzles))
	}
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
		if err := Check(m.tables, found); err != nil {
			return err
		}
		for n := range found.Line {
			m.seen[shapeOf(found.PositionAt(n))] = true
		}
		s := shelf{found.Grade, placing}
		m.shelves[s], m.puzzles, taken[placing] = append(m.shelves[s], found), append(m.puzzles, found), true
	}
	return nil
}

func (m *miner) hasRoom(s shelf, theme reason.Kind) bool {
	alike := 0
	for _, p := range m.shelves[s] {
		if p.Theme() == theme {
			alike++
		}
	}
	return len(m.shelves[s]) < m.perShelf && alike < m.perTheme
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
