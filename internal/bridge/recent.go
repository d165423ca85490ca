package bridge

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/morris"
	"example.com/morris/internal/session"
)

type (
	// A rulesChoice is a rule set in parts, as the page offers and describes it.
	rulesChoice struct {
		Variant                           morris.Variant
		Flying, TakeFromMills, Repetition bool
		DrawLimit                         int
	}

	// A newGame is the input shared by all calls that replace the game in progress.
	newGame struct {
		Save     string // the current one, or empty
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
		Game replayed
		You  *morris.Color // by default the side to move
	}
)

func chooseRules(in rulesChoice) (morris.Rules, error) {
	rules := morris.Rules(in)
	return rules, rules.Validate()
}

// recentGames checks the input, and loads the games that the new one is to join.
func (in newGame) recentGames(side session.Side) (*session.RecentGames, error) {
	switch {
	case in.ID == "" || strings.ContainsFunc(in.ID, unicode.IsSpace):
		return nil, fmt.Errorf("id: want one word, not %.24q", in.ID)
	case !slices.Contains(in.Opponent.Values(), in.Opponent):
		return nil, fmt.Errorf("opponent: want one of %v", in.Opponent.Values())
	case !slices.Contains(side.Values(), side):
		return nil, fmt.Errorf("side: want one of %v", side.Values())
	case in.Save == "":
		return new(session.RecentGames), nil
	default:
		return load(in.Save)
	}
}

func start(in startInput) (view, error) {
	recent, err := in.recentGames(in.Side)
	if err != nil {
		return view{}, err
	}
	clock, err := session.NewClock(in.Clock)
	if err != nil {
		return view{}, err
	}
	recent.Start(in.ID, in.Rules, in.Opponent.seat(), in.Side)
	recent.Current().Serious = in.Serious
	if err := recent.Current().SetClock(clock); err != nil {
		return view{}, err
	}
	return viewOf(recent), nil
}

// practise plays on from a game's position. A player who has a colour keeps it,
// and goes back to the last position in which they had a move to make.
func practise(in practiseInput) (view, error) {
	recent, err := in.recentGames(session.Alternate)
	if err != nil {
		return view{}, err
	}
	game := in.Game.soFar()
	you := game.Position().Turn()
	if in.You != nil {
		for you = *in.You; game.Len() > 0 && (game.Over() || game.Position().Turn() != you); {
			game.Undo()
		}
	}
	recent.Practise(in.ID, game, session.Facing(you, in.Opponent.seat()))
	return viewOf(recent), nil
}

func restore(recent *session.RecentGames) (view, error) {
	recent.Restore()
	return viewOf(recent), nil
}
