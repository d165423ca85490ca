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
