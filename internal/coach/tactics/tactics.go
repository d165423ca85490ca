package cause

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/reason"
)

// horizon returns how many of its own moves a side is followed for. With flying
// there are several times as many moves to try.
func horizon(p morris.Position) int {
	if p.Flies(morris.White) || p.Flies(morris.Black) {
		return 3
	}
	return 4
}

// Soonest returns within how many moves of its own c takes a stone or blocks its
// opponent, whatever that does. Either may be to move. It returns 0 if that takes
// more than a player could be asked to see. What it costs c is not weighed.
func Soonest(p morris.Position, c morris.Color) int {
	for moves := 1; moves <= horizon(p); moves++ {
		if forces(p, c, moves) {
			return moves
		}
	}
	return 0
}

// Quickest returns the moves by which the side to move does that soonest, among those
// that are allowed, or none.
func Quickest(p morris.Position, allowed func(morris.Move) bool) (quickest []morris.Move) {
	for moves := 1; moves <= horizon(p) && len(quickest) == 0; moves++ {
		for _, m := range p.Moves() {
			if allowed(m) && leadsTo(p, m, moves) {
				quickest = append(quickest, m)
			}
		}
	}
	return quickest
}

// Slowest returns the moves by which the side to move puts that off for longest. If some
// of them take a stone or block a threat, even in vain, it returns only those.
func Slowest(p morris.Position) []morris.Move {
	left := p.Moves()
	for moves := 1; moves <= horizon(p); moves++ {
		var safe []morris.Move
		for _, m := range left {
			if !forces(p.After(m), p.Turn().Opponent(), moves) {
				safe = append(safe, m)
			}
		}
		if len(safe) == 0 {
			break
		}
		left = safe
	}
	idle := func(m morris.Move) bool { return m.Take == morris.NoPoint && !p.Threats(p.Turn().Opponent()).Has(m.To) }
	if active := slices.DeleteFunc(slices.Clone(left), idle); len(active) > 0 {
		return active
	}
	return left
}

// Strikes reports whether m takes a stone, or leaves the opponent without a move.
func Strikes(p morris.Position, m morris.Move) bool {
	return m.Take != morris.NoPoint || p.After(m).Outcome().Ending == morris.Blockade
}

func leadsTo(p morris.Position, m morris.Move, moves int) bool {
	return Strikes(p, m) || moves > 1 && forces(p.After(m), p.Turn(), moves-1)
}

func forces(p morris.Position, c morris.Color, moves int) bool {
	attacks := p.Turn() == c
	switch {
	case p.Over():
		return false
	case attacks && p.Threats(c) != 0:
		return true
	case attacks && moves == 1 && reason.Reach(p, c.Opponent()).Len() > 1: // One move blocks one point.
		return false
	}
	var buffer [morris.MaxMoves]morris.Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		if attacks && leadsTo(p, m, moves) {
			return true
		}
		if !attacks && !forces(p.After(m), c, moves) {
			return false
		}
	}
	return !attacks
}
