package middlegame

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// These are the reasons that a move can have. Each returns the points to mark after the move, or
// none if the reason does not hold.

// clearLead is the difference in slides that a player can see without counting every one.
const clearLead = 2

// keepsRoom needs clearly more slides than any other move leaves, and no threat, which might be
// the real point of the move. It marks where the slides lead.
func (m move) keepsRoom() morris.Set {
	slides := func(m move) int { return pattern.Mobility(m.after, m.us) }
	return when(m.leads(slides) && !m.threatens(), m.after.Board().Neighbours(m.after.Stones(m.us))&m.after.Empty())
}

// takesRoom needs the opponent to have clearly fewer slides than after any other move, again
// with no threat. It marks the stones that are shut in.
func (m move) takesRoom() morris.Set {
	cramp := func(m move) int { return -pattern.Mobility(m.after, m.them) }
	return when(m.leads(cramp) && !m.threatens(), pattern.ShutIn(m.after, m.them))
}

// preparesSlide needs the last stone to threaten a mill by a slide, which no reply can stop.
func (m move) preparesSlide() morris.Set {
	threats := m.after.Threats(m.us)
	sure := m.after.Hand(m.us) == 0 && effect.Has(effect.ForcesMill, m.before, m.Move)
	return when(sure, pattern.MillsAt(m.after, m.us, threats)|beside(m.after, m.us, threats))
}

// stopsMill needs the capture to leave the opponent no threat. It marks the lines that were threatened.
func (m move) stopsMill() morris.Set {
	return when(m.takes() && m.after.Threats(m.them) == 0, pattern.MillsAt(m.before, m.them, m.before.Threats(m.them)&^m.To.Set()))
}

// clearsLine needs the stone that is taken to have stood in the way of another mill, which is now threatened.
func (m move) clearsLine() morris.Set {
	return pattern.MillsAt(m.after, m.us, m.after.Threats(m.us)&m.Take.Set())
}

// freesMill needs the capture to unlock the mill that was just closed.
func (m move) freesMill() morris.Set {
	mill := pattern.MillAt(m.after, m.us, m.To)
	return when(m.takes() && !pattern.Locked(m.after, m.us, mill), mill)
}

// locksMill needs every mill of the opponent's to be locked. It marks them and their guards.
func (m move) locksMill() morris.Set {
	theirs := mills(m.after, m.them)
	return when(locked(m.after, m.them), theirs|beside(m.after, m.us, theirs))
}

// opensSafely needs a mill that no reply can keep from closing again.
func (m move) opensSafely() morris.Set {
	return when(m.opens() && effect.Has(effect.OpensMill, m.before, m.Move), pattern.MillAt(m.before, m.us, m.From))
}

// keepsShut needs a locked mill to stay closed, at the cost of no stone. It marks the mill and its guards.
func (m move) keepsShut() morris.Set {
	own := mills(m.before, m.us)
	return when(locked(m.before, m.us) && !m.opens() && !m.costsStone(), own|beside(m.after, m.them, own))
}

// forcesWay needs a move that threatens nothing, after which every reply allows a mill or a
// blockade. It marks the stones that can reply.
func (m move) forcesWay() morris.Set {
	if m.takes() || m.after.Over() || canCapture(m.after, m.us) || m.after.Threats(m.them) != 0 {
		return 0
	}
	for _, reply := range m.after.Moves() {
		if !canCapture(m.after.After(reply), m.us) {
			return 0
		}
	}
	return m.after.Stones(m.them) &^ pattern.ShutIn(m.after, m.them)
}

// canCapture reports whether c could close a mill or complete a blockade, were it c's turn.
func canCapture(p morris.Position, c morris.Color) bool {
	if p.Threats(c) != 0 || pattern.Reach(p, c.Opponent()).Len() > 1 { // One move fills only one point.
		return p.Threats(c) != 0
	}
	setup := p.Setup()
	setup.Turn = c
	p, err := p.Rules().Position(setup)
	return err == nil && slices.ContainsFunc(p.Moves(), func(m morris.Move) bool { return tactics.Captures(p, m) })
}

// guardsGaps needs a stone in or beside the gap of every line in which the opponent has two, and
// no mill that the opponent can close at once. It marks the lines that the moved stone guards.
func (m move) guardsGaps() morris.Set {
	unguarded := gaps(m.after, m.them) &^ pattern.Reach(m.after, m.us)
	watched := m.To.Set() | m.after.Targets(m.us, m.To)
	return when(unguarded == 0 && m.after.Threats(m.them) == 0, pattern.MillsAt(m.after, m.them, watched))
}
