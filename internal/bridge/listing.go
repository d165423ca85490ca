package bridge

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

type (
	// A listing is a game as the page's library keeps it: enough to show its row
	// without replaying it, and to play on. Moves that were taken back belong to
	// it until others replace them, so that no Undo loses a game or its result.
	listing struct {
		ID      string
		Link    string
		Variant morris.Variant
		Moves   int
		Outcome outcome
		Turn    morris.Color // after the last move

		Opponent                  opponent
		You                       *morris.Color // nil with two people here
		Side                      session.Side
		Helped, Practice, Serious bool

		Undone int    // how many of the moves are taken back
		Step   string // the step that waits for its capture, if any
		Clock  *session.Clock
	}

	// A shelved game is listed once there is something in it to keep.
	shelved struct {
		Game  listing
		Blank bool
	}

	reopenInput struct {
		Save string // of the shelf so far, or empty
		Game listing
	}
)

// list returns the games on a shelf.
func list(save string) (games []shelved, err error) {
	shelf, err := load(save)
	if err != nil {
		return nil, err
	}
	for _, k := range shelf.Games() {
		l := listingOf(k)
		games = append(games, shelved{l, !shelf.WorthKeeping(k) || l.Moves == 0 && !k.Practice})
	}
	return games, nil
}

func listingOf(k *session.Kept) listing {
	line := record.Record{Game: k.Line(), Stated: k.Result()}
	l := listing{
		ID: k.ID, Link: line.Link(), Variant: line.Game.Rules().Variant, Moves: line.Game.Len(),
		Outcome: outcomeOf(line), Turn: line.Game.Position().Turn(),
		Opponent: opponentIn(k.Seats()), Side: k.Side, Helped: k.Helped, Practice: k.Practice, Serious: k.Serious,
		Undone: line.Game.Len() - k.Game().Len(), Clock: k.Clock(),
	}
	if you, ok := k.Seats().You(); ok {
		l.You = &you
	}
	if step, taking := k.Pending(); taking {
		l.Step = step.String()
	}
	return l
}

// reopen makes a listed game the one in progress.
func reopen(in reopenInput) (view, error) {
	l := in.Game
	shelf, err := newGame{in.Save, l.ID, l.Opponent}.shelf(l.Side)
	if err != nil {
		return view{}, err
	}
	game, played, err := gameAt{l.Link, l.Moves - l.Undone}.read()
	if err != nil {
		return view{}, err
	}
	you := morris.White
	if l.You != nil {
		you = *l.You
	}
	s := session.NewAt(game, played, session.Facing(you, l.Opponent.seat()))
	if err := s.SetClock(l.Clock); err != nil {
		return view{}, err
	}
	if step, err := game.Rules().Variant.ParseMove(l.Step); err == nil {
		s.Apply(s.Position().Turn(), session.Action{Verb: session.Play, Move: step})
	}
	shelf.Reopen(&session.Kept{Session: s, ID: l.ID, Side: l.Side, Helped: l.Helped, Practice: l.Practice, Serious: l.Serious})
	return loadable(viewOf(shelf), game)
}

// nameByContent gives an ID to the games of a save of version 1. The page's
// storage/past.ts names that version's past games alike, so that a finished game,
// which was stored as both, becomes one.
func nameByContent(shelf *session.Shelf) {
	for i, k := range shelf.Games() {
		if k.ID != "" {
			continue
		}
		l := listingOf(k)
		k.ID = strings.TrimPrefix(l.Link, record.LinkPrefix) + "." + string(l.Opponent)
		if l.You != nil {
			k.ID += "." + l.You.String()
		}
		if i > 0 && k.ID == shelf.Current().ID {
			k.ID += ".shelved"
		}
	}
}
