// Package mine finds puzzles in games between the computer's levels, and checks them
// against the tables. It keeps a position where only one move wins, or only one does not
// lose, and extends the line while that stays true after one of the best replies.
//
// Players' progress and links name the page's puzzles, so add to its file and never replace it:
//
//	morris puzzles mine --add-to web/public/puzzles.txt --count 100 --seed 3 > more.txt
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
	// topLevel is the strongest level in the games. People play no better, and
	// better games take longer and hold fewer puzzles.
	topLevel = engine.Hard - 1

	// mostQuiet keeps the draw limit out of a puzzle's first move.
	mostQuiet = 10

	// mostSidelines is how many of the moves that were not played are tried.
	mostSidelines = 8

	// gamesPerPuzzle is how many games the miner plays for each puzzle before it gives up.
	gamesPerPuzzle = 100

	// gamesPerSave bounds the work that is lost if the process is killed.
	gamesPerSave = 100
)

// Options say what to mine. The same rules, size and seed give the same puzzles,
// however often the work is interrupted.
type Options struct {
	Rules morris.Rules
	Count int // for [Mine], a multiple of Buckets
	Seed  uint64

	// Base is a collection to add to. The new puzzles then bring each of
	// [puzzle.Themes] up to PerTheme, and are otherwise at least two moves long.
	// They get their values if it has them.
	Base     []puzzle.Puzzle
	PerTheme int

	// Journals, if not empty, is the folder for a file that lets an interrupted run go on.
	Journals string
}

type miner struct {
	Options
	tables *tablebase.Tables
	engine *engine.Engine // without Knowledge, so that it counts stones and moves as a person does
	quota  *quota
	seen   map[shape]bool
	journal
}

// Mine returns checked puzzles in a mixed order, after any base. Without one there are
// as many of each grade in each phase. It reports its progress in puzzles.
func Mine(ctx context.Context, tables *tablebase.Tables, o Options, report progress.Reporter) ([]puzzle.Puzzle, error) {
	if err := tablebase.Supports(o.Rules); err != nil {
		return nil, err
	}
	m := &miner{Options: o, tables: tables, engine: engine.New(o.Seed), quota: newQuota(o), seen: map[shape]bool{}, journal: openJournal(o)}
	if lacking := m.quota.lacking(); lacking > o.Count {
		return nil, fmt.Errorf("%d of every theme would take %d new puzzles, not %d", o.PerTheme, lacking, o.Count)
	}
	for _, p := range o.Base {
		m.markSeen(p)
	}
	if err := m.resume(m.accept, report); err != nil {
		return nil, err
	}
	random := rand.New(&m.random)
	err := m.run(ctx, gamesPerPuzzle, report, func() error {
		for _, g := range m.play(random) {
			if err := m.collect(g, random); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	random.Shuffle(o.Count, func(i, j int) { m.puzzles[i], m.puzzles[j] = m.puzzles[j], m.puzzles[i] })
	if len(o.Base) > 0 && o.Base[0].Values != nil {
		if err := AddValues(tables, m.puzzles); err != nil {
			return nil, err
		}
	}
	return slices.Concat(o.Base, m.puzzles), nil
}

// resume takes over what the journal has of an earlier run, and passes each of its puzzles to accept.
func (m *miner) resume(accept func(puzzle.Puzzle) error, report progress.Reporter) error {
	for _, s := range m.tried {
		m.seen[s] = true
	}
	for _, p := range m.puzzles {
		if err := accept(p); err != nil {
			return fmt.Errorf("going on from the journal in %s: %w", m.Journals, err)
		}
	}
	if len(m.puzzles) > 0 {
		report.Printf("Going on from an earlier run, which found %d puzzles.", len(m.puzzles))
		report.Skip(int64(len(m.puzzles)))
	}
	return nil
}

// run calls mineGame until there are enough puzzles, and keeps the journal. It gives up after
// gamesEach games for each puzzle.
func (m *miner) run(ctx context.Context, gamesEach int, report progress.Reporter, mineGame func() error) error {
	for ; len(m.puzzles) < m.Count; m.games++ {
		if m.games >= m.Count*gamesEach {
			m.log.Clear()
			return fmt.Errorf("%d games gave only %d of the %d puzzles", m.games, len(m.puzzles), m.Count)
		}
		if err := ctx.Err(); err != nil {
			m.save(report)
			return err
		} else if m.games%gamesPerSave == 0 {
			m.save(report)
		}
		had := len(m.puzzles)
		if err := mineGame(); err != nil {
			return err
		}
		report.Add(int64(len(m.puzzles) - had))
	}
	m.log.Clear()
	return nil
}

// play returns the next game. The levels take the crossings at once, and are seldom
// blocked, so while those themes are scarce it adds some random games.
func (m *miner) play(random *rand.Rand) []*morris.Game {
	const randomGames = 12
	games := []*morris.Game{selfplay.Game(m.engine, m.Rules, topLevel, random.Uint64())}
	for len(games) <= randomGames && (m.quota.scarce(effect.Crossing) || m.quota.scarce(effect.Blockades)) {
		games = append(games, m.randomGame(random))
	}
	return games
}

// randomGame returns the moves around the last placement of a random game without mills.
func (m *miner) randomGame(random *rand.Rand) *morris.Game {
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

// collect accepts the puzzles of one game: at most one from each phase, since more
// would look alike.
func (m *miner) collect(g *morris.Game, random *rand.Rand) error {
	taken := map[bool]bool{}
	for _, i := range random.Perm(g.Len()) {
		for _, p := range m.candidates(g.PositionAt(i)) {
			placing := p.Hand(p.Turn()) > 0
			if taken[placing] || p.Quiet() > mostQuiet || m.seen[shapeOf(p)] || len(m.puzzles) == m.Count {
				continue
			}
			found, ok, err := m.compose(p)
			if ok {
				err = m.accept(found)
				m.puzzles, taken[placing] = append(m.puzzles, found), true
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// candidates returns p if it has a move of a wanted theme, and the positions one move
// from p that have a move of a scarce theme.
func (m *miner) candidates(p morris.Position) (found []morris.Position) {
	offers := func(p morris.Position, wanted func(effect.Kind) bool) bool {
		return slices.ContainsFunc(p.Moves(), func(move morris.Move) bool { return wanted(effect.Of(p, move).Kind) })
	}
	if offers(p, func(theme effect.Kind) bool { return m.fewestTurnsAtAnyGrade(p, theme) > 0 }) {
		found = append(found, p)
	}
	if !slices.ContainsFunc(puzzle.Themes(), m.quota.scarce) {
		return found
	}
	// Flying has too many moves to try them all.
	for _, move := range p.Moves()[:min(len(p.Moves()), mostSidelines)] {
		if next := p.After(move); offers(next, m.quota.scarce) {
			found = append(found, next)
		}
	}
	return found
}

// accept checks a puzzle, counts it towards the quota and marks its positions as seen.
func (m *miner) accept(p puzzle.Puzzle) error {
	m.markSeen(p)
	m.quota.add(p)
	return Check(m.tables, p)
}

func (m *miner) markSeen(p puzzle.Puzzle) {
	for n := range p.Line {
		m.seen[shapeOf(p.PositionAt(n))] = true
	}
}

// fewestTurnsAtAnyGrade is [quota.fewestTurns] for a puzzle from p of any grade.
func (m *miner) fewestTurnsAtAnyGrade(p morris.Position, theme effect.Kind) (fewest int) {
	for grade := 1; grade <= puzzle.Grades && fewest == 0; grade++ {
		fewest = m.quota.fewestTurns(bucket{grade, p.Hand(p.Turn()) > 0}, theme, m.games)
	}
	return fewest
}
