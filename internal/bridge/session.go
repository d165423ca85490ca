package bridge

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/session"
)

type (
	actInput struct {
		Save           *session.RecentGames
		Who            morris.Color
		Verb           session.Verb
		From, To, Take string // the points that are not meant are empty
		Name           string // for the copy that an Undo makes of a finished game
	}

	spendInput struct {
		Save   *session.RecentGames
		Millis int
	}

	// An attempt is a session after a player has tried something.
	attempt struct {
		View    view
		Refusal session.Refusal

		// Mill is set when a computer or a player elsewhere takes a stone. It shows the moment
		// before the capture, but has the save of the whole move, in case the page is reloaded.
		Mill *view
	}

	// An opened save has a View, unless it is damaged or of another version.
	opened struct {
		View  *view
		Newer bool
	}
)

func open(save string) (opened, error) {
	recent, err := load(save)
	if err == nil {
		return opened{View: new(viewOf(recent))}, nil
	}
	return opened{Newer: errors.Is(err, session.ErrNewerSave)}, nil
}

// explore opens a game at one of its moves, with the rest there to be redone.
func explore(game replayed) (view, error) {
	return loadable(scratchView(game.whole, game.played), game.whole)
}

// loadable refuses a game from outside that is too long for its save to be read.
func loadable(v view, game *morris.Game) (view, error) {
	if len(v.Save) > session.MaxSave {
		return view{}, coach.Reviewable(game)
	}
	return v, nil
}

// standIn makes a game practice because Master has had to move for its opponent, so that
// its result says nothing about that opponent.
func standIn(recent *session.RecentGames) (string, error) {
	recent.Current().Practice = true
	return recent.Save(), nil
}

func spend(in spendInput) (view, error) {
	in.Save.Current().Spend(in.Millis)
	return viewOf(in.Save), nil
}

func act(in actInput) (a attempt, err error) {
	if strings.ContainsFunc(in.Name, unicode.IsSpace) {
		return a, fmt.Errorf("name: want one word, not %.24q", in.Name)
	}
	s := in.Save.Current()
	m, err := session.MoveOf(s.Game().Rules().Variant, in.From, in.To, in.Take)
	if err != nil {
		return a, err
	}
	var mill *session.View
	if _, err := s.Position().Play(m); err == nil && m.Take != morris.NoPoint && s.Seats()[in.Who].Kind != session.Here {
		mill = new(s.MillView(m))
	}
	a.Refusal = in.Save.Apply(in.Who, session.Action{Verb: in.Verb, Move: m}, in.Name)
	a.View = viewOf(in.Save)
	if mill != nil && a.Refusal == session.Accepted {
		a.Mill = new(a.View)
		mill.CanUndo = mill.CanUndo && !s.Serious
		a.Mill.View, a.Mill.CanHint = *mill, !s.Serious
	}
	return a, nil
}
