package cause

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/reason"
)

// A Win is a line of play in which the side that begins takes a stone or blocks the
// other. It ends with such a move.
type Win struct {
	Start morris.Position
	Moves []morris.Move
}

// A Cost is what a win first costs its loser.
type Cost struct {
	Loser   morris.Color
	Blocked bool // otherwise it loses a stone
	Moves   int  // of the winner's, the last included
	Forced  bool // after the first move, no defence puts it off
}

// Cost returns what the line costs. It must have moves.
func (w Win) Cost() Cost {
	s := w.story()
	moves := s.strike/2 + 1
	forced := moves <= horizon(w.Start) && leadsTo(w.Start, w.Moves[0], moves)
	return Cost{s.loser, s.moves[s.strike].Take == morris.NoPoint, moves, forced}
}

// Cause returns the most telling idea of the line.
func (w Win) Cause() Cause {
	if len(w.Moves) == 0 {
		return Cause{Idea: None}
	}
	return first(storyIdeas(), w.story())
}

// A story is a win with all its positions. Its methods are the tests of [storyIdeas].
type story struct {
	at            []morris.Position // before each move, and after the last
	moves         []morris.Move
	winner, loser morris.Color
	board         *morris.Board

	strike int        // the winner's first move that takes or blocks
	mill   morris.Set // the one that it closes, if any
}

func (w Win) story() story {
	s := story{at: []morris.Position{w.Start}, moves: w.Moves, winner: w.Start.Turn(), loser: w.Start.Turn().Opponent(), board: w.Start.Board()}
	for i, m := range w.Moves {
		s.at = append(s.at, s.at[i].After(m))
	}
	for s.strike+2 < len(s.moves) && !Strikes(s.at[s.strike], s.moves[s.strike]) {
		s.strike += 2
	}
	s.mill = millAt(s.at[s.strike+1], s.winner, s.moves[s.strike].To)
	return s
}

// storyIdeas lists the ideas of a line, the most telling first.
func storyIdeas() []entry[story] {
	return []entry[story]{
		{Blockade, story.blockade, "{side} is shut in, and runs out of moves."},
		{RunningMill, story.runningMill, "{side} gets a running mill: one stone closes a mill on every move."},
		{FlyingFork, story.flyingFork, "{side} flies in with two threats at once, and only one can be blocked."},
		{GuardPulled, story.guardPulled, "{side} must block a threat, which pulls the guard off the {mill} mill."},
		{TwoThreats, story.twoThreats, "{side} gets two threats at once, and only one can be blocked."},
		{PlacesLast, story.placesLast, "{side} places last, and makes a threat on the {mill} mill that no slide can block."},
		{GivesWay, story.givesWay, "{side} has to move, and must give way at the {mill} mill."},
		{Reopens, story.reopens, "{side} opens and closes the {mill} mill, and it cannot be blocked."},
		{LocksMill, story.locksMill, "{side} keeps the {mill} mill locked shut, so that it cannot be opened safely."},
		{Squeeze, story.squeeze, "{side} is hemmed in, and runs short of moves."},
		{Exchange, story.exchange, "Both sides close mills, but {side} takes more stones."},
		{OutOfReach, story.outOfReach, "{side} brings a third stone to the {mill} mill, where no stone can block it."},
	}
}

func (s story) last() morris.Position { return s.at[len(s.at)-1] }

// setUp returns the position after the winner's move before the strike, in which the
// loser fails to stop it. There is none if the line starts with the strike.
func (s story) setUp() (p morris.Position, ok bool) {
	if s.strike == 0 || s.mill == 0 {
		return p, false
	}
	return s.at[s.strike-1], true
}

// unstoppable reports whether the mill of the strike was threatened a move before, on
// a point that the loser could not reach.
func (s story) unstoppable() bool {
	p, ok := s.setUp()
	return ok && (p.Threats(s.winner) &^ reason.Reach(p, s.loser)).Has(s.moves[s.strike].To)
}

func (s story) blockade() (Cause, bool) {
	return Cause{Side: s.loser, Points: s.last().Stones(s.loser)}, s.last().Outcome().Ending == morris.Blockade
}

// runningMill needs a stone that the strike leaves in one mill, next to the gap of
// another, which the loser cannot reach.
func (s story) runningMill() (Cause, bool) {
	p := s.at[s.strike+1]
	if p.Over() || !reason.MayRun(p, s.winner) {
		return Cause{}, false
	}
	for stone := range s.mill.All() {
		around := s.board.Neighbours(stone.Set())
		gaps := s.board.Closers(p.Stones(s.winner)&^stone.Set()) & around & p.Empty() &^ reason.Reach(p, s.loser)
		if gaps != 0 && around&p.Stones(s.loser) == 0 {
			return Cause{Side: s.winner, Points: s.mill | millAt(p, s.winner, gaps.First())}, true
		}
	}
	return Cause{}, false
}

func (s story) twoThreats() (Cause, bool) {
	p, ok := s.setUp()
	if !ok {
		return Cause{}, false
	}
	threats := p.Threats(s.winner)
	return Cause{Side: s.winner, Points: threatened(p, s.winner)}, threats.Len() >= 2 && threats&reason.Reach(p, s.loser) != 0
}

func (s story) flyingFork() (Cause, bool) {
	c, ok := s.twoThreats()
	return c, ok && s.at[s.strike-2].Flies(s.winner)
}

// guardPulled needs one of the loser's last moves to block another mill, with a stone that
// stood on the strike's point or kept it within reach.
func (s story) guardPulled() (Cause, bool) {
	gap := s.moves[s.strike].To.Set()
	for i := max(1, s.strike-3); i < s.strike && s.mill != 0; i += 2 {
		p, block := s.at[i], s.moves[i]
		guarded := block.From.Set() == gap || s.board.Neighbours(gap).Has(block.From) && s.unstoppable()
		if guarded && p.Threats(s.winner).Has(block.To) && !s.mill.Has(block.To) {
			return about(s.loser, s.mill, block.From.Set()), true
		}
	}
	return Cause{}, false
}

func (s story) placesLast() (Cause, bool) {
	last := s.unstoppable() && s.moves[s.strike-2].From == morris.NoPoint && s.at[s.strike-1].Hand(s.loser)+s.at[s.strike-1].Hand(s.winner) == 0
	return about(s.winner, s.mill, 0), last
}

// givesWay needs a turn of the loser's at which every move leads to a strike, and
// passing would not. The stone that it moves must have stood on or beside the mill.
func (s story) givesWay() (Cause, bool) {
	const lookBack = 7 // as far as a forced strike is seen
	for i := max(1, s.strike-lookBack); i < s.strike; i += 2 {
		guard := s.moves[i].From.Set() & (s.mill | s.board.Neighbours(s.mill))
		still, ok := passed(s.at[i])
		if ok && guard != 0 && Soonest(s.at[i], s.winner) > 0 && Soonest(still, s.winner) == 0 {
			return about(s.loser, s.mill, guard), true
		}
	}
	return Cause{}, false
}

func (s story) reopens() (Cause, bool) {
	reopened := s.unstoppable() && s.mill&^s.at[s.strike-2].Stones(s.winner) == 0
	return about(s.winner, s.mill, 0), reopened
}

// locksMill needs a mill of the loser's that stays closed up to the strike, and that
// it can never open safely, in three turns or more.
func (s story) locksMill() (Cause, bool) {
	const turns = 3
	for _, mill := range s.board.Mills() {
		locked := s.strike >= 2*turns
		for i := 1; i < s.strike && locked; i += 2 {
			p := s.at[i]
			locked = mill&^p.Stones(s.loser) == 0 && (!p.Slides(s.loser) || !p.Flies(s.loser) && !opens(p, s.loser, mill))
		}
		if locked && s.at[s.strike-1].Hand(s.loser) == 0 {
			return about(s.winner, mill, s.board.Neighbours(mill)&s.at[s.strike-1].Stones(s.winner)), true
		}
	}
	return Cause{}, false
}

// squeeze needs a turn before its last at which the loser has hardly a move, and the
// winner at least twice as many.
func (s story) squeeze() (Cause, bool) {
	const few = 3
	for i := 1; i < s.strike-2; i += 2 {
		p := s.at[i]
		if n := reason.Slides(p, s.loser); sliding(p, s.loser) && n <= few && reason.Slides(p, s.winner) >= 2*n {
			return Cause{Side: s.loser, Points: p.Stones(s.loser) &^ s.board.Neighbours(p.Empty())}, true
		}
	}
	return Cause{}, false
}

func (s story) exchange() (Cause, bool) {
	lost := func(c morris.Color) int { return s.at[0].Count(c) - s.last().Count(c) }
	return Cause{Side: s.winner, Points: s.mill}, lost(s.winner) > 0 && lost(s.loser) > lost(s.winner)
}

// outOfReach needs a line with no earlier capture, in which the loser could not step
// into the mill's gap.
func (s story) outOfReach() (Cause, bool) {
	quiet := !slices.ContainsFunc(s.moves[:s.strike], func(m morris.Move) bool { return m.Take != morris.NoPoint })
	return about(s.winner, s.mill, 0), quiet && s.unstoppable()
}
