package reason

import "example.com/morris"

// A step is a legal move with the positions on either side of it. Its methods
// are the tests of [facts].
type step struct {
	before, after morris.Position
	move          morris.Move
	us, them      morris.Color
	board         *morris.Board
}

func newStep(p morris.Position, m morris.Move) step {
	return step{p, p.After(m), m, p.Turn(), p.Turn().Opponent(), p.Board()}
}

func (s step) blockades() morris.Set {
	return when(s.after.Outcome().Ending == morris.Blockade, s.after.Stones(s.them))
}

func (s step) leavesTwo() morris.Set {
	return when(s.after.Outcome().Ending == morris.TwoStones, s.closesMill())
}

func (s step) reachesLimit() morris.Set {
	return when(s.after.Outcome().Ending == morris.QuietDraw, s.move.To.Set())
}

func (s step) onlyMove() morris.Set { return when(len(s.before.Moves()) == 1, s.move.To.Set()) }

func (s step) closesMill() morris.Set { return lines(s.after, s.us, s.move.To.Set()) }

func (s step) fliesToMill() morris.Set {
	flew := s.move.From != morris.NoPoint && !s.board.Neighbours(s.move.From.Set()).Has(s.move.To)
	return when(flew, s.closesMill())
}

// runningMill needs a mill that did not run before, and that no reply can stop
// by stepping in between.
func (s step) runningMill() morris.Set {
	if s.after.Over() || runningMills(s.before, s.us, 0) != 0 {
		return 0
	}
	return runningMills(s.after, s.us, Reach(s.after, s.them))
}

// takesThreat is true if the opponent could have closed a mill, but for the
// stone that is taken.
func (s step) takesThreat() morris.Set {
	if s.move.Take == morris.NoPoint || s.after.Over() {
		return 0
	}
	// A side that starts to fly may have gained more threats than it lost.
	if s.after.Threats(s.them) != 0 {
		return 0
	}
	stopped := s.before.Threats(s.them) &^ s.move.To.Set()
	return when(stopped != 0, lines(s.before, s.them, stopped)|s.move.Take.Set())
}

func (s step) blocksMill() morris.Set {
	return lines(s.before, s.them, s.before.Threats(s.them)&s.move.To.Set())
}

// newThreats returns the points where the mover now threatens to close a mill
// and did not before.
func (s step) newThreats() morris.Set {
	return when(!s.after.Over(), s.after.Threats(s.us)&^s.before.Threats(s.us))
}

func (s step) twoThreats() morris.Set {
	all := s.after.Threats(s.us)
	return when(s.newThreats() != 0 && all.Len() >= 2, lines(s.after, s.us, all))
}

func (s step) threatens() morris.Set { return lines(s.after, s.us, s.newThreats()) }

func (s step) flyingThreat() morris.Set { return when(s.after.Flies(s.us), s.threatens()) }

func (s step) opensMill() morris.Set {
	from := s.move.From.Set()
	return when(s.move.Take == morris.NoPoint && s.millFollows(from) != 0, lines(s.before, s.us, from))
}

func (s step) forcesMill() morris.Set {
	return when(s.move.Take == morris.NoPoint, s.millFollows(s.board.Points()))
}

// millFollows returns the mills that the mover can close next on the given
// points, provided that every reply leaves one and closes none itself.
func (s step) millFollows(points morris.Set) (mills morris.Set) {
	for _, reply := range s.after.Moves() {
		next := s.after.After(reply)
		closing := next.Threats(s.us) & points
		if reply.Take != morris.NoPoint || next.Over() || closing == 0 {
			return 0
		}
		mills |= lines(next, s.us, closing)
	}
	return mills
}

// shutsIn returns the stones whose last free neighbour the move took.
func (s step) shutsIn() morris.Set {
	stuck := s.after.Stones(s.them) & s.board.Neighbours(s.move.To.Set()) &^ s.board.Neighbours(s.after.Empty())
	return when(!s.after.Flies(s.them), stuck)
}

func (s step) crossing() morris.Set {
	to := s.move.To.Set()
	around := s.board.Neighbours(to)
	return when(s.move.From == morris.NoPoint && around.Len() == 4, to|around)
}

func when(condition bool, points morris.Set) morris.Set {
	if condition {
		return points
	}
	return 0
}
