package engine

import "example.com/morris"

// A board is a position as the search sees it: from the side to move, without
// colours or rules, and small enough to stay in registers.
type board struct {
	own, opp morris.Set
	hands    hands
	quiet    int32
}

// hands holds the mover's hand in its low four bits and the opponent's above.
type hands uint8

func (h hands) own() int       { return int(h & 15) }
func (h hands) opp() int       { return int(h >> 4) }
func (h hands) swapped() hands { return h<<4 | h>>4 }

func boardOf(p morris.Position) board {
	mover, other := p.Turn(), p.Turn().Opponent()
	return board{p.Stones(mover), p.Stones(other), hands(p.Hand(mover) | p.Hand(other)<<4), int32(p.Quiet())}
}

// bit is [morris.Point.Set] for a point that is on the board or is NoPoint.
func bit(p morris.Point) morris.Set { return 1 << (p & 63) &^ 1 }

// after returns the board after the legal move m.
func (b board) after(m morris.Move) board {
	next := board{b.opp &^ bit(m.Take), b.own ^ bit(m.From) | 1<<m.To, b.hands.swapped(), 0}
	if m.From == morris.NoPoint {
		next.hands -= 1 << 4
	} else if m.Take == morris.NoPoint {
		next.quiet = b.quiet + 1
	}
	return next
}

// pack squeezes a set of either variant into 24 bits.
func pack(s morris.Set) uint64 { return uint64(uint32(s|s>>32) >> 8) }

// key identifies the stones and hands exactly, in its low 56 bits.
func (b board) key() uint64 { return pack(b.own) | pack(b.opp)<<24 | uint64(b.hands)<<48 }

// rules is a rule set in the form that the search asks about.
type rules struct {
	points morris.Set
	flyers int   // the number of stones at which a side flies; -1 without flying
	limit  int32 // the quiet count that draws
}

func rulesOf(r morris.Rules) rules {
	compiled := rules{points: r.Variant.Points(), flyers: -1, limit: 2 * morris.MaxQuiet}
	if r.Flying {
		compiled.flyers = morris.MinStones
	}
	if r.DrawLimit != 0 {
		compiled.limit = int32(r.DrawLimit)
	}
	return compiled
}

func (r *rules) empty(b board) morris.Set { return r.points &^ (b.own | b.opp) }

// lost reports whether the side to move is down to two stones or blocked.
func (r *rules) lost(b board) bool {
	stones := b.own.Len()
	if stones+b.hands.own() < morris.MinStones {
		return true
	}
	return b.hands.own() == 0 && stones != r.flyers && b.own.Neighbours()&r.empty(b) == 0
}

// threats is a faster [morris.Position.Threats], and is tested against it.
func (r *rules) threats(stones morris.Set, hand int, empty morris.Set) morris.Set {
	open := stones.Closers() & empty
	if open == 0 || hand > 0 || stones.Len() == r.flyers {
		return open
	}
	var reachable morris.Set
	for from := open.Neighbours() & stones; from != 0; from &= from - 1 {
		stone := from & -from
		reachable |= (stones ^ stone).Closers() & stone.Neighbours()
	}
	return reachable & open
}
