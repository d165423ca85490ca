package bridge

import (
	"fmt"
	"time"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/session"
)

type (
	catalogueInput struct {
		File             []puzzle.Puzzle
		Year, Month, Day int // the player's date
	}
	listedPuzzle struct {
		Key            string // what progress is kept by
		Variant        morris.Variant
		Grade, Rating  int
		Theme          effect.Kind
		Placing        bool
		Goal           puzzle.Goal
		DaysUntilDaily int
	}

	picturesInput struct {
		File []puzzle.Puzzle
		Keys []string
	}
	// A picturedPuzzle is one to look at, in a list or on paper.
	picturedPuzzle struct {
		Scene  session.Scene
		Goal   puzzle.Goal
		Answer []string // both sides' moves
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

// A puzzleFile is the one that was parsed last. Every call about its puzzles brings it along.
type puzzleFile struct {
	text    string
	puzzles []puzzle.Puzzle
}

func (f *puzzleFile) parse(text string) ([]puzzle.Puzzle, error) {
	if f.puzzles == nil || text != f.text {
		puzzles, err := puzzle.Parse(text)
		if err != nil {
			return nil, err
		}
		*f = puzzleFile{text, puzzles}
	}
	return f.puzzles, nil
}

func listPuzzles(in catalogueInput) (all []listedPuzzle, _ error) {
	for i, days := range puzzle.DaysUntilDaily(in.File, in.Year, time.Month(in.Month), in.Day) {
		p := in.File[i]
		all = append(all, listedPuzzle{p.ID(), p.Position.Rules().Variant, p.Grade, p.Rating(), p.Theme(), p.Placing(), p.Goal, days})
	}
	return all, nil
}

// findPuzzles returns those of a file that have the keys, in their order.
func findPuzzles(puzzles []puzzle.Puzzle, keys ...string) (found []puzzle.Puzzle, _ error) {
	byKey := map[string]puzzle.Puzzle{}
	for _, p := range puzzles {
		byKey[p.ID()] = p
	}
	for _, key := range keys {
		if byKey[key].Line == nil {
			return nil, fmt.Errorf("there is no puzzle %.24q", key)
		}
		found = append(found, byKey[key])
	}
	return found, nil
}

func picturePuzzles(in picturesInput) (all []picturedPuzzle, _ error) {
	puzzles, err := findPuzzles(in.File, in.Keys...)
	for _, p := range puzzles {
		pictured := picturedPuzzle{Scene: staticScene(p.Position, morris.Move{}), Goal: p.Goal}
		for _, m := range p.Line {
			pictured.Answer = append(pictured.Answer, m.String())
		}
		all = append(all, pictured)
	}
	return all, err
}

func fitPuzzle(in fitInput) (int, error) { return in.Skill.BestMatch(in.Ratings), nil }

func rateSolver(in rateInput) (puzzle.Skill, error) { return in.Skill.After(in.Rating, in.Solved), nil }

func solverRating(s puzzle.Skill) (int, error) { return s.Current(), nil }

// interval returns the days until a mistake comes back, or nil if it is learnt.
func interval(streak int) (*int, error) {
	if days, again := puzzle.RepeatAfter(streak); again {
		return &days, nil
	}
	return nil, nil
}

// A justPlayed is the game of a save in which a move has been made.
type justPlayed struct{ *morris.Game }

func justPlayedOf(recent *session.RecentGames) (justPlayed, error) {
	if game := recent.Current().Game(); game.Len() > 0 {
		return justPlayed{game}, nil
	}
	return justPlayed{}, fmt.Errorf("no move has been made in %s", recent.Current().Position())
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
