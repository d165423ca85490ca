package mine

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/lab/selfplay"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/terminal/progress"
)

// gamesPerChapterPuzzle is how many games are played for each puzzle of a chapter before giving up.
const gamesPerChapterPuzzle = 5000

type chapterMiner struct {
	miner
	chapter middlegame.Chapter
	found   map[string][]puzzle.Puzzle // by reason
}

// Chapter returns checked puzzles for a chapter of the middle game's course. Its reasons take
// turns, and the puzzles of each come easiest first. No two are from the same game, and the same
// seed gives the same ones, however often the work is interrupted. It ignores the options' Base
// and PerTheme, and reports its progress in puzzles.
//
// The page's files have the seeds 1 to 7, in the order of the chapters:
//
//	morris puzzles chapter space --seed 1 > web/public/chapter-space.txt
func Chapter(ctx context.Context, tables *tablebase.Tables, c middlegame.Chapter, o Options, report progress.Reporter) ([]puzzle.Puzzle, error) {
	earlier := openJournalOfKind(o, "-"+c.Name, rand.NewPCG(o.Seed, 0))
	m := &chapterMiner{miner{Options: o, tables: tables, engine: engine.New(o.Seed), seen: map[shape]bool{}, journal: earlier}, c, map[string][]puzzle.Puzzle{}}
	if err := m.resume(m.accept, report); err != nil {
		return nil, err
	}
	random := rand.New(&m.random)
	err := m.run(ctx, gamesPerChapterPuzzle, report, func() error {
		return m.search(selfplay.Game(m.engine, o.Rules, topLevel, random.Uint64()))
	})
	if err != nil {
		return nil, err
	}
	for _, puzzles := range m.found {
		slices.SortStableFunc(puzzles, compareDifficulty)
	}
	puzzles := make([]puzzle.Puzzle, o.Count)
	for i := range puzzles {
		puzzles[i] = m.found[c.Reasons[i%len(c.Reasons)].Name][i/len(c.Reasons)]
	}
	return puzzles, AddValues(tables, puzzles)
}

// compareDifficulty orders puzzles by how far one must look ahead, and then by how many moves
// there are to choose from.
func compareDifficulty(a, b puzzle.Puzzle) int {
	return cmp.Or(cmp.Compare(a.Grade, b.Grade), cmp.Compare(len(a.Position.Moves()), len(b.Position.Moves())))
}

// search keeps the first puzzle that arose in a game, or that one other move would have led to.
func (m *chapterMiner) search(g *morris.Game) error {
	for i := range g.Len() {
		before := g.PositionAt(i)
		for _, move := range before.Moves() {
			if found, err := m.try(before.After(move)); found || err != nil {
				return err
			}
		}
	}
	return nil
}

// try keeps p if the chapter's idea picks its only right move, and a person could see why.
func (m *chapterMiner) try(p morris.Position) (found bool, _ error) {
	if p.Quiet() > mostQuiet || len(p.Moves()) < fewestChoices {
		return false, nil
	}
	answer, ok := m.chapter.Answer(p)
	if !ok || !m.lacks(answer.Reason) || m.seen[shapeOf(p)] {
		return false, nil
	}
	m.seen[shapeOf(p)], m.tried = true, append(m.tried, shapeOf(p))
	best, ok, err := m.onlyMove(p)
	if !ok || best.Move != answer.Move || !m.chapter.Allows(goalOf(best.Value)) {
		return false, err
	}
	grade := m.grade(p, best.Move, puzzle.Grades)
	if grade == 0 {
		return false, nil
	}
	kept := puzzle.Puzzle{Position: p, Goal: goalOf(best.Value), Grade: grade, Line: []morris.Move{best.Move}}
	m.puzzles = append(m.puzzles, kept)
	return true, m.accept(kept)
}

// accept checks a puzzle, and files it under its reason.
func (m *chapterMiner) accept(p puzzle.Puzzle) error {
	answer, ok := m.chapter.Answer(p.Position)
	if !ok || !m.lacks(answer.Reason) {
		return fmt.Errorf("%s has no place for the puzzle %q", m.chapter.Name, p.Position)
	}
	m.found[answer.Reason] = append(m.found[answer.Reason], p)
	return Check(m.tables, p)
}

// lacks reports whether the chapter has a place for another puzzle with that reason.
func (m *chapterMiner) lacks(reason string) bool {
	reasons := m.chapter.Reasons
	first := slices.IndexFunc(reasons, func(r middlegame.Reason) bool { return r.Name == reason })
	return first+len(m.found[reason])*len(reasons) < m.Count
}
