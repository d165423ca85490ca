package effect

import (
	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// A move is a legal move with the positions on either side of it.
type move struct {
	morris.Move
	before, after morris.Position
	us, them      morris.Color
}

func (m move) blockades() morris.Set {
	return when(m.after.Outcome().Ending == morris.Blockade, m.after.Stones(m.them))
}

func (m move) leavesTwo() morris.Set {
	return when(m.after.Outcome().Ending == morris.TwoStones, m.closesMill())
}

func (m move) reachesLimit() morris.Set {
	return when(m.after.Outcome().Ending == morris.QuietDraw, m.To.Set())
}

func (m move) onlyMove() morris.Set { return when(len(m.before.Moves()) == 1, m.To.Set()) }

// runningMill is for the move that sets one up, and not for those that run it.
func (m move) runningMill() morris.Set {
	return when(pattern.RunningMill(m.before, m.us) == 0, pattern.RunningMill(m.after, m.us))
}

// fliesToMill needs a stone from further away than the next point.
func (m move) fliesToMill() morris.Set {
	flew := m.From != morris.NoPoint && !m.before.Board().Neighbours(m.From.Set()).Has(m.To)
	return when(flew, m.closesMill())
}

func (m move) closesMill() morris.Set { return pattern.MillsAt(m.after, m.us, m.To.Set()) }

// takesThreat needs the opponent to have no threat left, since a side that starts to fly
// may gain more threats than it loses.
func (m move) takesThreat() morris.Set {
	if m.Take == morris.NoPoint || m.after.Over() || m.after.Threats(m.them) != 0 {
		return 0
	}
	stopped := m.before.Threats(m.them) &^ m.To.Set()
	return when(stopped != 0, pattern.MillsAt(m.before, m.them, stopped)|m.Take.Set())
}

// twoThreats needs at least one of the two to be new.
func (m move) twoThreats() morris.Set {
	return when(m.threatens() != 0, pattern.DoubleThreat(m.after, m.us))
}

func (m move) blocksMill() morris.Set {
	return pattern.MillsAt(m.before, m.them, m.before.Threats(m.them)&m.To.Set())
}

func (m move) opensMill() morris.Set {
	return when(m.forcedMills(m.From.Set()) != 0, pattern.MillsAt(m.before, m.us, m.From.Set()))
}

func (m move) flyingThreat() morris.Set { return when(m.after.Flies(m.us), m.threatens()) }

func (m move) forcesMill() morris.Set { return m.forcedMills(m.after.Board().Points()) }

// forcedMills returns the mills that the mover can close next on the given points, if every
// reply leaves one to close, and neither the move nor any reply takes a stone.
func (m move) forcedMills(points morris.Set) (mills morris.Set) {
	for _, reply := range m.after.Moves() {
		next := m.after.After(reply)
		threats := next.Threats(m.us) & points
		if m.Take != morris.NoPoint || reply.Take != morris.NoPoint || next.Over() || threats == 0 {
			return 0
		}
		mills |= pattern.MillsAt(next, m.us, threats)
	}
	return mills
}

// shutsIn needs the move to occupy the last empty neighbour of an opposing stone.
func (m move) shutsIn() morris.Set {
	return pattern.ShutIn(m.after, m.them) & m.after.Board().Neighbours(m.To.Set())
}

// threatens needs a threat that was not there before.
func (m move) threatens() morris.Set {
	added := m.after.Threats(m.us) &^ m.before.Threats(m.us)
	return when(!m.after.Over(), pattern.MillsAt(m.after, m.us, added))
}

// crossing is only for a placement.
func (m move) crossing() morris.Set {
	board, to := m.after.Board(), m.To.Set()
	return when(m.From == morris.NoPoint && pattern.Crossing(board, m.To), to|board.Neighbours(to))
}

func when(condition bool, points morris.Set) morris.Set {
	if condition {
		return points
	}
	return 0
}
