package cause

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/reason"
)

// A Slip is a move that changed the result.
type Slip struct {
	Before         morris.Position
	Played, Better morris.Move

	// Win is the opponent's, from the position after the move. If the move only let
	// a win slip, it is that one, from Before. It has no moves if none was found.
	Win Win

	// ByLimit says that the result would not have changed, but for the quiet count.
	ByLimit bool
}

// Cause returns what was wrong with the move itself, or else the idea of the win.
func (s Slip) Cause() Cause { return s.cause(slipIdeas()) }

// Harm is Cause for a player who is still to find the better move. It says nothing of that,
// nor of a win that was missed.
func (s Slip) Harm() Cause {
	telling := []Idea{MissesMill, NeedsCounter, WrongMill, MissesCrossing, Cramped}
	c := s.cause(slices.DeleteFunc(slipIdeas(), func(e entry[slip]) bool { return slices.Contains(telling, e.idea) }))
	switch {
	case c.Idea == WrongStone:
		c.Points = 0
	case !c.OfMove && s.Win.Start == s.Before:
		return Cause{Idea: None}
	}
	return c
}

func (s Slip) cause(entries []entry[slip]) Cause {
	if c := first(entries, slip{s, s.Before.After(s.Played), s.Before.Turn(), s.Before.Turn().Opponent()}); c.Idea != None {
		c.OfMove = true
		return c
	}
	return s.Win.Cause()
}

// A slip's methods are the tests of [slipIdeas].
type slip struct {
	Slip
	after    morris.Position
	us, them morris.Color
}

// slipIdeas lists what can be wrong with a move, the most telling first.
func slipIdeas() []entry[slip] {
	return []entry[slip]{
		{DrawLimit, slip.drawLimit, "{side} runs out of time: the draw limit now comes before the win."},
		{ResetsCount, slip.resetsCount, "The draw limit would have saved {side}, but this mill starts the count again."},
		{FourthStone, slip.fourthStone, "{side} takes the fourth stone too early: the last three may fly."},
		{WrongStone, slip.wrongStone, "The mill is a good one, but {side} takes the wrong stone."},
		{LeavesGuard, slip.leavesGuard, "{side} moves the stone that was guarding the {mill} mill."},
		{OpensTooSoon, slip.opensTooSoon, "{side} opens the {mill} mill too soon, and it is broken up."},
		{MissesMill, slip.missesMill, "{side} could have closed the {mill} mill."},
		{Unblocked, slip.unblocked, "{side} does not stop the threat to close the {mill} mill."},
		{NeedsCounter, slip.needsCounter, "The {mill} mill closes anyway, so {side} needed a threat in return."},
		{FreesMill, slip.freesMill, "{side} frees the {mill} mill, which was locked shut. Now it opens and closes."},
		{WrongMill, slip.wrongMill, "{side} closes the wrong mill: the {mill} one was better."},
		{MissesCrossing, slip.missesCrossing, "{side} passes over a crossing, where a stone has four ways to go."},
		{Cramped, slip.cramped, "{side} gives up room: the better move does more to keep its stones free, or to hem the others in."},
	}
}

// reply returns the first move of the refutation, or the zero Move if there is none.
func (s slip) reply() morris.Move {
	if s.Win.Start != s.after || len(s.Win.Moves) == 0 {
		return morris.Move{}
	}
	return s.Win.Moves[0]
}

func (s slip) drawLimit() (Cause, bool) {
	ends := s.after.Outcome().Ending == morris.QuietDraw
	return Cause{Side: s.us}, ends || s.ByLimit && s.Played.Take == morris.NoPoint && s.Win.Start == s.Before
}

func (s slip) resetsCount() (Cause, bool) {
	return Cause{Side: s.us, Points: millAt(s.after, s.us, s.Played.To)}, s.ByLimit && s.Played.Take != morris.NoPoint
}

func (s slip) fourthStone() (Cause, bool) {
	early := s.Played.Take != morris.NoPoint && s.Better.Take == morris.NoPoint && s.after.Flies(s.them)
	return Cause{Side: s.us, Points: s.after.Stones(s.them)}, early
}

func (s slip) wrongStone() (Cause, bool) {
	return Cause{Side: s.us, Points: s.Better.Take.Set()}, s.Played.From == s.Better.From && s.Played.To == s.Better.To
}

func (s slip) leavesGuard() (Cause, bool) {
	reply := s.reply()
	left := reply.Take != morris.NoPoint && reply.To == s.Played.From
	return about(s.us, millAt(s.after, s.them, reply.To), 0), left
}

// opensTooSoon needs the reply to step into the gap, or to take one of the two stones,
// of a mill that the better move keeps closed.
func (s slip) opensTooSoon() (Cause, bool) {
	reply, mill := s.reply(), millAt(s.Before, s.us, s.Played.From)
	broken := s.Played.Take == morris.NoPoint && !mill.Has(s.Better.From) && (mill.Has(reply.To) || mill.Has(reply.Take))
	return about(s.us, mill, 0), broken
}

// oldThreat needs the reply to close a mill that was threatened before the move.
func (s slip) oldThreat() (Cause, bool) {
	reply := s.reply()
	stood := reply.Take != morris.NoPoint && s.Before.Threats(s.them).Has(reply.To)
	return about(s.us, millAt(s.after, s.them, reply.To), 0), stood
}

func (s slip) unblocked() (Cause, bool) {
	c, stood := s.oldThreat()
	return c, stood && !s.Before.After(s.Better).Threats(s.them).Has(s.reply().To)
}

// needsCounter needs a threat that no move stops, and a better move with more threats.
func (s slip) needsCounter() (Cause, bool) {
	c, stood := s.oldThreat()
	stops := func(m morris.Move) bool { return !s.Before.After(m).Threats(s.them).Has(s.reply().To) }
	counters := s.Before.After(s.Better).Threats(s.us).Len() > s.after.Threats(s.us).Len()
	return c, stood && counters && !slices.ContainsFunc(s.Before.Moves(), stops)
}

func (s slip) missesMill() (Cause, bool) {
	mill := millAt(s.Before.After(s.Better), s.us, s.Better.To)
	return about(s.us, mill, 0), s.Better.Take != morris.NoPoint && s.Played.Take == morris.NoPoint
}

// freesMill needs the mill that the refutation closes again to have been one that
// could not be opened safely, until the move.
func (s slip) freesMill() (Cause, bool) {
	if s.reply() == (morris.Move{}) || !sliding(s.Before, s.us) || !sliding(s.Before, s.them) {
		return Cause{}, false
	}
	mill := s.Win.story().mill
	closed := mill != 0 && mill&^s.Before.Stones(s.them) == 0
	return about(s.us, mill, s.Played.From.Set()), closed && !opens(s.Before, s.them, mill) && opens(s.after, s.them, mill)
}

func (s slip) wrongMill() (Cause, bool) {
	mill := millAt(s.Before.After(s.Better), s.us, s.Better.To)
	both := s.Better.Take != morris.NoPoint && s.Played.Take != morris.NoPoint
	return about(s.us, mill, 0), both && mill != millAt(s.after, s.us, s.Played.To)
}

// distant reports whether the win takes so long that how it ends says little of why it
// began. What the two moves do for the room on the board says more.
func (s slip) distant() bool {
	const moves = 6
	return len(s.Win.Moves) > 0 && s.Win.Cost().Moves >= moves && !s.after.Flies(s.us) && !s.after.Flies(s.them)
}

func (s slip) missesCrossing() (Cause, bool) {
	crossing := func(m morris.Move) bool { return s.after.Board().Neighbours(m.To.Set()).Len() == 4 }
	return Cause{Side: s.us, Points: s.Better.To.Set()}, crossing(s.Better) && !crossing(s.Played) && s.distant()
}

// cramped needs the better move to leave a lead in slides that is at least two greater.
func (s slip) cramped() (Cause, bool) {
	lead := func(p morris.Position) int { return reason.Slides(p, s.us) - reason.Slides(p, s.them) }
	return Cause{Side: s.us, Points: s.Better.To.Set()}, lead(s.Before.After(s.Better)) >= lead(s.after)+2 && s.distant()
}
