// Package tactics finds captures that can be forced within the few moves that a player can
// be asked to see. It tries every move and needs no engine, so what it finds is certain.
//
// Leaving the opponent without a move counts as a capture here. What a capture costs the
// attacker is not considered, so a forced capture is not always a good move.
package tactics

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// horizon returns how many of the attacker's moves are searched. With flying there are
// several times as many moves to try.
func horizon(p morris.Position) int {
	if p.Flies(morris.White) || p.Flies(morris.Black) {
		return 3
	}
	return 4
}

// MovesToCapture returns within how many moves of its own c captures against any defence,
// or 0 if that is beyond the horizon. Either side may be to move.
func MovesToCapture(p morris.Position, c morris.Color) int {
	for moves := 1; moves <= horizon(p); moves++ {
		if canForce(p, c, moves) {
			return moves
		}
	}
	return 0
}

// QuickestAttacks returns the allowed moves that force a capture soonest, if any does.
func QuickestAttacks(p morris.Position, allowed func(morris.Move) bool) (quickest []morris.Move) {
	for moves := 1; moves <= horizon(p) && len(quickest) == 0; moves++ {
		for _, m := range p.Moves() {
			if allowed(m) && moveForces(p, m, moves) {
				quickest = append(quickest, m)
			}
		}
	}
	return quickest
}

// AnyMove allows every move.
func AnyMove(morris.Move) bool { return true }

// LongestDefences returns the moves that put the opponent's capture off for longest. If some
// of them take a stone or block a threat, even in vain, it returns only those.
func LongestDefences(p morris.Position) []morris.Move {
	longest, attacker := p.Moves(), p.Turn().Opponent()
	for moves := 1; moves <= horizon(p); moves++ {
		safe := slices.DeleteFunc(slices.Clone(longest), func(m morris.Move) bool { return canForce(p.After(m), attacker, moves) })
		if len(safe) == 0 {
			break
		}
		longest = safe
	}
	idle := func(m morris.Move) bool { return m.Take == morris.NoPoint && !p.Threats(attacker).Has(m.To) }
	if active := slices.DeleteFunc(slices.Clone(longest), idle); len(active) > 0 {
		return active
	}
	return longest
}

// Captures reports whether m takes a stone, or leaves the opponent without a move.
func Captures(p morris.Position, m morris.Move) bool {
	return m.Take != morris.NoPoint || p.After(m).Outcome().Ending == morris.Blockade
}

// moveForces reports whether m forces a capture within so many moves, itself included.
func moveForces(p morris.Position, m morris.Move, moves int) bool {
	return Captures(p, m) || moves > 1 && canForce(p.After(m), p.Turn(), moves-1)
}

// canForce reports whether c captures within so many moves of its own, against any defence.
func canForce(p morris.Position, c morris.Color, moves int) bool {
	attacks := p.Turn() == c
	switch {
	case p.Over():
		return false
	case attacks && p.Threats(c) != 0:
		return true
	case attacks && moves == 1 && pattern.Reach(p, c.Opponent()).Len() > 1: // One move fills only one point.
		return false
	}
	var buffer [morris.MaxMoves]morris.Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		if attacks && moveForces(p, m, moves) {
			return true
		}
		if !attacks && !canForce(p.After(m), c, moves) {
			return false
		}
	}
	return !attacks
}
