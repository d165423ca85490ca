package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/session"
)

type (
	// A taughtChapter is one idea of the middle game or of the endgame, on a board.
	taughtChapter struct {
		Name    string
		Goal    puzzle.Goal
		Diagram session.Scene
		Key     morris.Move
		Points  morris.Set // those to mark with the key

		// A chapter has one of these two.
		Middlegame *middlegameFacts
		Endgame    *endgameFacts
	}
	middlegameFacts struct {
		Line shownLine
		File string // of its puzzles
	}
	endgameFacts struct {
		Own, Theirs int
		Share       int // in a thousand
	}

	chapterInput struct {
		Name     string
		Finished []string // as in a [curriculum.Learner]
	}
	chapterScore struct{ Solved, ToSolve int }

	chapterPuzzleInput struct {
		chapterInput
		File []puzzle.Puzzle
		Last string // the entry of the puzzle before, if any
		Seed uint32
	}
	// A chapterPuzzle is one of a chapter's file, as it is turned for one try.
	chapterPuzzle struct {
		Entry    string // what to store once it is solved
		Question question
		Reason   string
		Points   morris.Set // those that show the reason
	}
)

func chapters(struct{}) (all []taughtChapter, _ error) {
	for _, c := range middlegame.Course() {
		p, key := c.Diagram.Position(), c.Key()
		line := shownLineOf(p, morris.Move{}, coach.Advise(p, c.Diagram.Game().Moves()))
		all = append(all, taughtChapter{
			Name: c.Name, Goal: c.Diagram.Goal, Diagram: staticScene(p, morris.Move{}), Key: key.Move, Points: key.Points,
			Middlegame: &middlegameFacts{*line, c.File()},
		})
	}
	for _, e := range endgame.Course() {
		p := e.Diagram()
		all = append(all, taughtChapter{
			Name: e.Name, Goal: e.Goal, Diagram: staticScene(p, morris.Move{}), Key: e.Key(), Points: effect.Of(p, e.Key()).Points,
			Endgame: &endgameFacts{e.Own, e.Theirs, e.Share},
		})
	}
	return all, nil
}

func scoreChapter(in chapterInput) (chapterScore, error) {
	return chapterScore{middlegame.Solved(in.Name, in.Finished), middlegame.ToSolve}, nil
}

// nextChapterPuzzle turns or mirrors the puzzle as the seed says, so that one that comes back is not known by sight.
func nextChapterPuzzle(in chapterPuzzleInput) (chapterPuzzle, error) {
	c, err := middlegame.Named(in.Name)
	if err != nil {
		return chapterPuzzle{}, err
	}
	stored := c.Next(in.File, in.Finished, in.Last)
	symmetries := stored.Position.Board().Symmetries()
	p := stored.Image(symmetries[in.Seed%uint32(len(symmetries))])
	if err := c.Check(p); err != nil {
		return chapterPuzzle{}, err
	}
	answer, _ := c.Answer(p.Position)
	return chapterPuzzle{c.Entry(stored), questionOf(morris.NewGame(p.Position), p.Question(0)), answer.Reason, answer.Points}, nil
}
