package bridge

import (
	"fmt"
	"slices"
	"time"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/reason"
	"example.com/morris/internal/session"
)

type (
	catalogueInput struct {
		File             string
		Year, Month, Day int // the player's date
	}
	catalogue struct {
		Puzzles []listedPuzzle
		Daily   int // an index into Puzzles
	}
	listedPuzzle struct {
		Key           string // what progress is kept by
		Variant       morris.Variant
		Grade, Rating int
		Theme         reason.Kind
		Placing       bool
		Goal          puzzle.Goal
	}

	puzzleInput struct{ File, Key string }

	picturesInput struct {
		File string
		Keys []string
	}
	// A picturedPuzzle is one to look at, in a list or on paper.
	picturedPuzzle struct {
		Scene  session.Scene
		Goal   puzzle.Goal
		Answer []string // both sides' moves
	}

	// An ownPuzzle is a position in which the player went wrong.
	ownPuzzle struct {
		Link    string
		Goal    puzzle.Goal
		Answers []string
	}

	refuteInput struct {
		Save string // of a session whose last move is wrong
		Goal puzzle.Goal
	}
	refutation struct {
		explanation
		Loses bool // otherwise it only lets the win slip
	}

	fitInput struct {
		Skill   puzzle.Skill
		Ratings []int
	}
	rateInput struct {
		Skill  puzzle.Skill
		Rating int
		Solved bool
	}
)

func (c *computer) puzzleCalls() wire.Calls {
	return wire.Calls{
		"puzzle.list":     wire.Func(listPuzzles),
		"puzzle.tasks":    wire.Func(puzzleTasks),
		"puzzle.pictures": wire.Func(picturePuzzles),
		"puzzle.own":      wire.Func(ownTask),
		"puzzle.refute":   wire.Func(c.refute),
		"puzzle.fit":      wire.Func(func(in fitInput) (int, error) { return in.Skill.Fitting(in.Ratings), nil }),
		"puzzle.rate":     wire.Func(func(in rateInput) (puzzle.Skill, error) { return in.Skill.After(in.Rating, in.Solved), nil }),
		"puzzle.rating":   wire.Func(func(s puzzle.Skill) (int, error) { return s.Current(), nil }),
		"puzzle.pause":    wire.Func(pause),
	}
}

func listPuzzles(in catalogueInput) (catalogue, error) {
	puzzles, err := puzzle.Parse(in.File)
	if err != nil {
		return catalogue{}, err
	}
	all := catalogue{Daily: puzzle.Daily(puzzles, in.Year, time.Month(in.Month), in.Day)}
	for _, p := range puzzles {
		all.Puzzles = append(all.Puzzles, listedPuzzle{p.ID(), p.Position.Rules().Variant, p.Grade, p.Rating(), p.Theme(), p.Placing(), p.Goal})
	}
	return all, nil
}

// findPuzzles returns those of a file that have the keys, in their order.
func findPuzzles(file string, keys ...string) ([]puzzle.Puzzle, error) {
	puzzles, err := puzzle.Parse(file)
	if err != nil {
		return nil, err
	}
	found := make([]puzzle.Puzzle, len(keys))
	for _, p := range puzzles {
		id := p.ID()
		for i, key := range keys {
			if key == id {
				found[i] = p
			}
		}
	}
	if i := slices.IndexFunc(found, func(p puzzle.Puzzle) bool { return p.Line == nil }); i >= 0 {
		return nil, fmt.Errorf("there is no puzzle %.24q", keys[i])
	}
	return found, nil
}

func picturePuzzles(in picturesInput) (all []picturedPuzzle, _ error) {
	puzzles, err := findPuzzles(in.File, in.Keys...)
	for _, p := range puzzles {
		pictured := picturedPuzzle{Scene: still(p.Position, morris.Move{}), Goal: p.Goal}
		for _, m := range p.Line {
			pictured.Answer = append(pictured.Answer, m.String())
		}
		all = append(all, pictured)
	}
	return all, err
}

func puzzleTasks(in puzzleInput) ([]task, error) {
	found, err := findPuzzles(in.File, in.Key)
	if err != nil {
		return nil, err
	}
	var tasks []task
	line, game := found[0].Line, morris.NewGame(found[0].Position)
	for i := 0; i < len(line); i += 2 {
		if err := playAll(game, line[max(0, i-2):i]...); err != nil {
			return nil, err
		}
		tasks = append(tasks, taskOf(game, line[i]))
	}
	return tasks, nil
}

func taskOf(game *morris.Game, solutions ...morris.Move) task {
	asked, p := task{View: scratchView(game, game.Len())}, game.Position()
	for _, m := range solutions {
		asked.Solutions = append(asked.Solutions, withCause(p, coach.Advise(p, []morris.Move{m})))
	}
	return asked
}

func ownTask(in ownPuzzle) (task, error) {
	game, _, err := gameAt{Link: in.Link}.read()
	if err != nil {
		return task{}, err
	}
	solutions := make([]morris.Move, len(in.Answers))
	for i, name := range in.Answers {
		if solutions[i], err = game.Position().ParseMove(name); err != nil {
			return task{}, err
		}
	}
	return taskOf(game, solutions...), nil
}

func (c *computer) refute(in refuteInput) (refutation, error) {
	game, err := movedIn(in.Save)
	if err != nil {
		return refutation{}, err
	}
	p, played := lastMove(game)
	e, loses := c.coach().Refute(p, played, in.Goal.Value())
	return refutation{*explanationOf(p, played, e), loses}, nil
}

// pause returns the days until a mistake comes back, or nil if it is learnt.
func pause(streak int) (*int, error) {
	if days, again := puzzle.Pause(streak); again {
		return &days, nil
	}
	return nil, nil
}

// movedIn returns the game of a save in which a move has been made.
func movedIn(save string) (*morris.Game, error) {
	shelf, err := load(save)
	if err != nil {
		return nil, err
	}
	if game := shelf.Current().Game(); game.Len() > 0 {
		return game, nil
	}
	return nil, fmt.Errorf("no move has been made in %s", shelf.Current().Position())
}

func lastMove(game *morris.Game) (before morris.Position, m morris.Move) {
	return game.PositionAt(game.Len() - 1), game.Moves()[game.Len()-1]
}

func playAll(game *morris.Game, moves ...morris.Move) error {
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			return err
		}
	}
	return nil
}
