package bridge

import (
	"errors"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/record"
	"example.com/morris/internal/tablebase"
)

type (
	// A question is one turn of a puzzle.
	question struct {
		task
		Key answerKey
	}

	// An answerKey is what a [puzzle.Question] knows. The page hands it back with a wrong move.
	answerKey struct {
		Goal   *puzzle.Goal // nil unless it is proved
		Right  []string
		Values puzzle.Values
	}

	puzzleInput struct {
		File []puzzle.Puzzle
		Key  string
	}

	// An ownPuzzle is a position in which the player went wrong.
	ownPuzzle struct {
		Link   string
		Played string // empty if it is not known
	}
	ownQuestion struct {
		question
		Played *morris.Move
	}

	refuteInput struct {
		Save justPlayed // with a wrong move
		Key  answerKey
	}
)

func puzzleQuestions(in puzzleInput) (all []question, _ error) {
	found, err := findPuzzles(in.File, in.Key)
	if err != nil {
		return nil, err
	}
	p, game := found[0], morris.NewGame(found[0].Position)
	for turn := range p.Turns() {
		if err := playAll(game, p.Line[game.Len():2*turn]...); err != nil {
			return nil, err
		}
		all = append(all, questionOf(game, p.Question(turn)))
	}
	return all, nil
}

func (c *computer) ownQuestion(in ownPuzzle) (own ownQuestion, _ error) {
	r, err := record.ParseGameLink(in.Link)
	if err != nil {
		return own, err
	}
	var played morris.Move
	if in.Played != "" {
		if played, err = r.Game.Position().ParseMove(in.Played); err != nil {
			return own, err
		}
		own.Played = &played
	}
	own.question = questionOf(r.Game, c.coach(nil).Question(r.Game.Position(), played))
	return own, nil
}

func questionOf(game *morris.Game, q puzzle.Question) question {
	asked := question{task{View: scratchView(game, game.Len())}, answerKey{Values: q.Values}}
	for _, goal := range puzzle.Win.Values() {
		if goal.Value() == q.Goal {
			asked.Key.Goal = &goal
		}
	}
	for i, m := range q.Right {
		advised := coach.Advise(q.Position, []morris.Move{m})
		solution := adviceOf(advised)
		if i == 0 { // A cause takes a search, and a flying stone may have dozens of right moves.
			solution = withCause(q.Position, advised)
		}
		asked.Solutions, asked.Key.Right = append(asked.Solutions, solution), append(asked.Key.Right, m.String())
	}
	return asked
}

func (key answerKey) question(p morris.Position) (puzzle.Question, error) {
	q := puzzle.Question{Position: p, Goal: tablebase.Unknown, Values: key.Values}
	if key.Goal != nil {
		q.Goal = key.Goal.Value()
	}
	for _, name := range key.Right {
		m, err := p.ParseMove(name)
		if err != nil {
			return q, err
		}
		q.Right = append(q.Right, m)
	}
	if len(q.Right) == 0 {
		return q, errors.New("the question has no right move")
	}
	return q, nil
}

func (c *computer) refute(in refuteInput) (explanation, error) {
	p, played := lastMove(in.Save.Game)
	q, err := in.Key.question(p)
	if err != nil {
		return explanation{}, err
	}
	return *explanationOf(p, played, c.coach(nil).Refute(q, played)), nil
}
