package bridge

import (
	"errors"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/tablebase"
)

// An availability says whether Perfect can play on this site, or why not.
type availability string

const (
	tablesReady      availability = "ready"
	tablesMissing    availability = "missing"
	tablesNoRanges   availability = "noRanges"
	tablesUnreadable availability = "unreadable"
)

func (availability) Values() []availability {
	return []availability{tablesReady, tablesMissing, tablesNoRanges, tablesUnreadable}
}

// A topOpponents lists the opponents above Master that this site has for some rules.
type topOpponents struct {
	Opponents []opponent // the weaker first
	Tables    availability
	WhiteWins bool
}

// whiteWins reports whether White is known to force a win from the empty board. A longer
// draw limit cannot hurt the winner.
func whiteWins(r morris.Rules) bool {
	limit := r.DrawLimit
	r.DrawLimit = 0
	if r.Variant == morris.Morabaraba {
		r.Variant = morris.Twelve // Both were solved, with one result.
	}
	return r == morris.Rules{Variant: morris.Twelve, Flying: true} && (limit == 0 || limit >= morris.DefaultDrawLimit)
}

func (c *computer) top(rules morris.Rules) (topOpponents, error) {
	t := topOpponents{Tables: c.availability(rules), WhiteWins: whiteWins(rules)}
	if player.UnbeatablePlays(rules) {
		t.Opponents = append(t.Opponents, opponent(player.Unbeatable))
	}
	if t.Tables == tablesReady {
		t.Opponents = append(t.Opponents, opponent(player.Perfect))
	}
	return t, nil
}

// covers reports whether Perfect can play on from a position.
func (c *computer) covers(game replayed) (bool, error) {
	return isEndgame(game.whole.PositionAt(game.played)) || c.availability(game.whole.Rules()) == tablesReady, nil
}

// availability asks the host every time, since the connection may have been lost.
func (c *computer) availability(rules morris.Rules) availability {
	if slices.Contains(tablebase.Packed(), rules) {
		return tablesReady
	}
	switch complete, err := tablebase.New(c.site).Complete(rules); {
	case complete:
		return tablesReady
	case err == nil:
		return tablesMissing
	case errors.Is(err, ErrNoRanges):
		return tablesNoRanges
	default:
		return tablesUnreadable
	}
}
