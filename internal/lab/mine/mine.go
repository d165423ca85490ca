// Package mine finds puzzles in games between the computer's levels, and checks
// them against the tables.
package mine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/puzzle"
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

	// mostSidelines is how many of the moves that were not played are tried.
	mostSidelines = 8

	// gamesPerPuzzle is when the miner gives up.
	gamesPerPuzzle = 100

	// gamesPerSave bounds the work that is lost if the process is killed.
	gamesPerSave = 100
)

// Options say what to mine. The same rules, size and seed give the same puzzles,
// however often the work is interrupted.
type Options struct {
	Rules    morris.Rules
	PerShelf int
	Seed     uint64

	// Base is a collection to add to. The new puzzles then bring each of
	// [puzzle.Themes] up to PerTheme, and are otherwise at least two moves long.
	// They get their values if it has them.
	Base     []puzzle.Puzzle
	PerTheme int

	// Journals, if not empty, is the folder for a file that lets an interrupted run go on.
	Journals string
}

func (o Options) count() int { return o.PerShelf * Shelves }

type miner struct {
	Options
	tables *tablebase.Tables
	engine *engine.Engine // without Knowledge, so that it counts stones and moves as a person does
	plan   plan
	seen   map[shape]bool
	journal
}

// Mine returns checked puzzles in a mixed order, after any base. Without one there are
// as many of each grade in each phase. It reports its progress in puzzles.
func Mine(ctx context.Context, tables *tablebase.Tables, o Options, report progress.Reporter) ([]puzzle.Puzzle, error) {
	if err := tablebase.Supports(o.Rules); err != nil {
		return nil, err
	}
	m := &miner{
		Options: o, tables: tables, engine: engine.New(o.Seed),
		plan: &evenPlan{newTally(), o.PerShelf}, seen: map[shape]bool{}, journal: openJournal(o),
	}
	if len(o.Base) > 0 {
		gaps := newGapPlan(o.Base, o.count(), o.PerTheme)
		if m.plan = gaps; gaps.lacking() > o.count() {
			return nil, fmt.Errorf("%d of every theme would take %d new puzzles, not %d", o.PerTheme, gaps.lacking(), o.count())
		}
	}
	for _, p := range o.Base {
		m.see(p)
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
	random, want := rand.New(&m.random), o.count()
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
		for _, g := range m.play(random) {
			if err := m.sift(g, random); err != nil {
				return nil, err
			}
		}
		report.Add(int64(len(m.puzzles) - had))
	}
	m.log.Clear()
	random.Shuffle(want, func(i, j int) { m.puzzles[i], m.puzzles[j] = m.puzzles[j], m.puzzles[i] })
	if len(o.Base) > 0 && o.Base[0].Values != nil {
		if err := AddValues(tables, m.puzzles); err != nil {
			return nil, err
		}
	}
	return slices.Concat(o.Base, m.puzzles), nil
}

// play returns the next game. The levels take the crossings at once, and are seldom
// blocked, so while those themes are scarce it adds some careless games.
func (m *miner) play(random *rand.Rand) []*morris.Game {
	const careless = 12
	games := []*morris.Game{selfplay.Game(m.engine, m.Rules, topLevel, random.Uint64())}
	for len(games) <= careless && (m.plan.scarce(effect.Crossing) || m.plan.scarce(effect.Blockades)) {
		games = append(games, m.crowded(random))
	}
	return games
}

// crowded returns the moves around the last placement of a random game without mills.
func (m *miner) crowded(random *rand.Rand) *morris.Game {
	const before, after = 6, 6
	g := morris.NewGame(m.Rules.Start())
	placements := 2 * m.Rules.Variant.Stones()
	for i := range placements + after {
		quiet := slices.DeleteFunc(g.Position().Moves(), func(move morris.Move) bool { return move.Take != morris.NoPoint })
		if len(quiet) == 0 {
			break
		}
		if i == placements-before {
			g = morris.NewGame(g.Position())
		}
		_ = g.Play(quiet[random.IntN(len(quiet))]) // It is legal.
	}
	return g
}

// sift shelves the puzzles of one game: at most one from each phase, since more
// would look alike.
func (m *miner) sift(g *morris.Game, random *rand.Rand) error {
	taken := map[bool]bool{}
	for _, i := range random.Perm(g.Len()) {
		for _, p := range m.candidates(g.PositionAt(i)) {
			placing := p.Hand(p.Turn()) > 0
			if taken[placing] || p.Quiet() > mostQuiet || m.seen[shapeOf(p)] || len(m.puzzles) == m.count() {
				continue
			}
			found, ok, err := m.compose(p)
			if ok {
				err = m.shelve(found)
				m.puzzles, taken[placing] = append(m.puzzles, found), true
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// candidates returns those of a game's position and the ones after it that may be
// worth looking up. The latter need a move of a scarce theme.
func (m *miner) candidates(p morris.Position) (found []morris.Position) {
	offers := func(p morris.Position, wanted func(effect.Kind) bool) bool {
		return slices.ContainsFunc(p.Moves(), func(move morris.Move) bool { return wanted(effect.Of(p, move).Kind) })
	}
	if offers(p, func(theme effect.Kind) bool { return m.fewestSteps(p, theme) > 0 }) {
		found = append(found, p)
	}
	if !slices.ContainsFunc(puzzle.Themes(), m.plan.scarce) {
		return found
	}
	// Flying has too many moves to try them all.
	for _, move := range p.Moves()[:min(len(p.Moves()), mostSidelines)] {
		if next := p.After(move); offers(next, m.plan.scarce) {
			found = append(found, next)
		}
	}
	return found
}

// shelve checks a puzzle, and notes the room and the positions that it takes up.
func (m *miner) shelve(p puzzle.Puzzle) error {
	m.see(p)
	m.plan.add(p)
	return Check(m.tables, p)
}

func (m *miner) see(p puzzle.Puzzle) {
	for n := range p.Line {
		m.seen[shapeOf(p.PositionAt(n))] = true
	}
}

// fewestSteps is [plan.room] for a puzzle from p of any grade.
func (m *miner) fewestSteps(p morris.Position, theme effect.Kind) (fewest int) {
	for grade := 1; grade <= puzzle.Grades && fewest == 0; grade++ {
		fewest = m.plan.room(shelf{grade, p.Hand(p.Turn()) > 0}, theme, m.games)
	}
	return fewest
}
