package bridge

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/session"
)

type (
	// A rulesChoice is a rule set in parts, as the page offers and describes it.
	rulesChoice struct {
		Variant                           morris.Variant
		Flying, TakeFromMills, Repetition bool
		DrawLimit                         int
	}

	// A newGame is what every call needs that replaces the game in progress.
	newGame struct {
		Save     string // of the shelf so far, or empty
		ID       string
		Opponent opponent
	}
	startInput struct {
		newGame
		Rules   morris.Rules
		Side    session.Side
		Clock   string // a time control, or empty
		Serious bool
	}
	practiseInput struct {
		newGame
		Game gameAt
		You  *morris.Color // by default the side to move
	}
)

func shelfCalls() wire.Calls {
	return wire.Calls{
		"rules.choose":   wire.Func(chooseRules),
		"shelf.start":    wire.Func(start),
		"shelf.practise": wire.Func(practise),
		"shelf.restore":  wire.Func(restore),
		"shelf.list":     wire.Func(list),
		"shelf.reopen":   wire.Func(reopen),
	}
}

func chooseRules(in rulesChoice) (morris.Rules, error) {
	rules := morris.Rules(in)
	return rules, rules.Validate()
}

// shelf checks the new game, and returns the shelf to put it on.
func (in newGame) shelf(side session.Side) (*session.Shelf, error) {
	switch {
	case in.ID == "" || strings.ContainsFunc(in.ID, unicode.IsSpace):
		return nil, fmt.Errorf("id: want one word, not %.24q", in.ID)
	case !slices.Contains(in.Opponent.Values(), in.Opponent):
		return nil, fmt.Errorf("opponent: want one of %v", in.Opponent.Values())
	case !slices.Contains(side.Values(), side):
		return nil, fmt.Errorf("side: want one of %v", side.Values())
	case in.Save == "":
		return new(session.Shelf), nil
	default:
		return load(in.Save)
	}
}

func start(in startInput) (view, error) {
	shelf, err := in.shelf(in.Side)
	if err != nil {
		return view{}, err
	}
	clock, err := session.NewClock(in.Clock)
	if err != nil {
		return view{}, err
	}
	shelf.Start(in.ID, in.Rules, in.Opponent.seat(), in.Side)
	shelf.Current().Serious = in.Serious
	if err := shelf.Current().SetClock(clock); err != nil {
		return view{}, err
	}
	return viewOf(shelf), nil
}

// practise plays on from a game's position. A player who has a colour keeps it,
// and goes back to the last position in which they had a move to make.
func practise(in practiseInput) (view, error) {
	game, played, err := in.Game.read()
	if err != nil {
		return view{}, err
	}
	shelf, err := in.shelf(session.Alternate)
	if err != nil {
		return view{}, err
	}
	game = game.Until(played)
	you := game.Position().Turn()
	if in.You != nil {
		for you = *in.You; game.Len() > 0 && (game.Over() || game.Position().Turn() != you); {
			game.Undo()
		}
	}
	shelf.Practise(in.ID, game, session.Facing(you, in.Opponent.seat()))
	return viewOf(shelf), nil
}

func restore(save string) (view, error) {
	shelf, err := load(save)
	if err != nil {
		return view{}, err
	}
	shelf.Restore()
	return viewOf(shelf), nil
}
