package bridge

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/session"
)

type (
	actInput struct {
		Save           string
		Who            morris.Color
		Verb           session.Verb
		From, To, Take string // the points that are not meant are empty
		Name           string // for the copy that an Undo makes of a finished game
	}

	spendInput struct {
		Save   string
		Millis int
	}

	// An attempt is a session after a player has tried something.
	attempt struct {
		View    view
		Refusal session.Refusal

		// Mill shows halfway the capture of a player who is not here. It has the save
		// of the finished move, so that no reload falls between the two.
		Mill *view
	}

	// An opened save has a View, unless it is damaged or of another version.
	opened struct {
		View  *view
		Newer bool
	}
)

func sessionCalls() wire.Calls {
	return wire.Calls{
		"session.open":    wire.Func(open),
		"session.explore": wire.Func(explore),
		"session.act":     wire.Func(act),
		"session.standIn": wire.Func(standIn),
		"session.spend":   wire.Func(spend),
	}
}

func open(save string) (opened, error) {
	shelf, err := load(save)
	if err == nil {
		return opened{View: new(viewOf(shelf))}, nil
	}
	return opened{Newer: errors.Is(err, session.ErrNewerSave)}, nil
}

// explore opens a game at one of its moves, with the rest there to be redone.
func explore(in gameAt) (view, error) {
	game, played, err := in.read()
	if err != nil {
		return view{}, err
	}
	return loadable(scratchView(game, played), game)
}

// loadable refuses a game from outside that is too long for its save to be read.
func loadable(v view, game *morris.Game) (view, error) {
	if len(v.Save) > session.MaxSave {
		return view{}, coach.Reviewable(game)
	}
	return v, nil
}

// standIn notes that Master has had to move for the opponent. The result will then say
// nothing about the one that was named.
func standIn(save string) (string, error) {
	shelf, err := load(save)
	if err != nil {
		return "", err
	}
	shelf.Current().Practice = true
	return shelf.Save(), nil
}

func spend(in spendInput) (view, error) {
	shelf, err := load(in.Save)
	if err != nil {
		return view{}, err
	}
	shelf.Current().Spend(in.Millis)
	return viewOf(shelf), nil
}

func act(in actInput) (a attempt, err error) {
	shelf, err := load(in.Save)
	if err != nil {
		return a, err
	}
	if strings.ContainsFunc(in.Name, unicode.IsSpace) {
		return a, fmt.Errorf("name: want one word, not %.24q", in.Name)
	}
	s := shelf.Current()
	m, err := session.MoveOf(s.Game().Rules().Variant, in.From, in.To, in.Take)
	if err != nil {
		return a, err
	}
	var mill *session.View
	if _, err := s.Position().Play(m); err == nil && m.Take != morris.NoPoint && s.Seats()[in.Who].Kind != session.Here {
		mill = new(s.MillView(m))
	}
	a.Refusal = shelf.Apply(in.Who, session.Action{Verb: in.Verb, Move: m}, in.Name)
	a.View = viewOf(shelf)
	if mill != nil && a.Refusal == session.Accepted {
		a.Mill = new(a.View)
		mill.CanUndo = mill.CanUndo && !s.Serious
		a.Mill.View, a.Mill.Next, a.Mill.CanHint = *mill, nil, !s.Serious
	}
	return a, nil
}
