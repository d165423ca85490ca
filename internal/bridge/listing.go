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

	// A recentGame is one of a save's games. The library lists it unless it is blank.
	recentGame struct {
		Game  listing
		Blank bool
	}

	reopenInput struct {
		Save string // the current one, or empty
		Game listing
	}
)

// list returns the games in a save.
func list(recent *session.RecentGames) (games []recentGame, _ error) {
	for _, saved := range recent.Games() {
		l := listingOf(saved)
		games = append(games, recentGame{l, !recent.WorthKeeping(saved) || l.Moves == 0 && !saved.Practice})
	}
	return games, nil
}

func listingOf(saved *session.SavedGame) listing {
	line := record.Record{Game: saved.Line(), Stated: saved.Result()}
	l := listing{
		ID: saved.ID, Link: line.Link(), Variant: line.Game.Rules().Variant, Moves: line.Game.Len(),
		Outcome: outcomeOf(line), Turn: line.Game.Position().Turn(),
		Opponent: opponentIn(saved.Seats()), Side: saved.Side, Helped: saved.Helped, Practice: saved.Practice, Serious: saved.Serious,
		Undone: line.Game.Len() - saved.Game().Len(), Clock: saved.Clock(),
	}
	if you, ok := saved.Seats().You(); ok {
		l.You = &you
	}
	if step, taking := saved.Pending(); taking {
		l.Step = step.String()
	}
	return l
}

// reopen makes a listed game the one in progress.
func reopen(in reopenInput) (view, error) {
	l := in.Game
	recent, err := newGame{in.Save, l.ID, l.Opponent}.recentGames(l.Side)
	if err != nil {
		return view{}, err
	}
	game, err := gameAt{l.Link, l.Moves - l.Undone}.read()
	if err != nil {
		return view{}, err
	}
	you := morris.White
	if l.You != nil {
		you = *l.You
	}
	s := session.NewAt(game.whole, game.played, session.Facing(you, l.Opponent.seat()))
	if err := s.SetClock(l.Clock); err != nil {
		return view{}, err
	}
	if step, err := s.Game().Rules().Variant.ParseMove(l.Step); err == nil {
		s.Apply(s.Position().Turn(), session.Action{Verb: session.Play, Move: step})
	}
	recent.Reopen(&session.SavedGame{Session: s, ID: l.ID, Side: l.Side, Helped: l.Helped, Practice: l.Practice, Serious: l.Serious})
	return loadable(viewOf(recent), game.whole)
}

// assignMissingIDs gives the games of a save of version 1 IDs made from their content. That
// version stored a finished game both in the save and among the past games. The page's
// storage/library-v1.ts makes the same ID for those, so the two become one.
func assignMissingIDs(recent *session.RecentGames) {
	for i, saved := range recent.Games() {
		if saved.ID != "" {
			continue
		}
		l := listingOf(saved)
		saved.ID = strings.TrimPrefix(l.Link, record.LinkPrefix) + "." + string(l.Opponent)
		if l.You != nil {
			saved.ID += "." + l.You.String()
		}
		if i > 0 && saved.ID == recent.Current().ID {
			saved.ID += ".shelved"
		}
	}
}
