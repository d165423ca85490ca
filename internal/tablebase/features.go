package tablebase

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// features is the number of values of a cell's feature: the mills that the mover
// can close now (0, 1, more), times those that the other side can, times whether
// the other side has a mill.
const features = 3 * 3 * 2

// A survey finds the features of a row's cells, a group at a time. Its points are
// numbered as the columns number them. It finds threats by itself, 64 cells at a
// time, and what it finds is part of the format; a test holds it to the rules.
type survey struct {
	moverTargets []uint8 // where the mover closes a mill, unless the point is taken
	otherMills   [][3]uint8
	otherThreats []threat
	otherJumps   bool // the other side places or flies
}

// A threat is a mill with one point missing, which a stone may reach from two
// points at most.
type threat struct {
	pair   [2]uint8
	target uint8
	from   [2]uint8
}

// nowhere is a point that never has a stone.
const nowhere = 31

func (s *survey) load(c *codec, row int) {
	sec, flying, mover := c.header.Sector, c.header.Rules.Flying, c.rows[row]
	jumps := func(stones, hand int) bool { return hand > 0 || flying && stones == morris.MinStones }
	*s = survey{s.moverTargets[:0], s.otherMills[:0], s.otherThreats[:0], jumps(sec.Other, sec.OtherHand)}
	number := func(m sector.Mask) uint8 {
		if m == 0 {
			return nowhere
		}
		return uint8((^mover & (m&-m - 1)).Len())
	}
	two := func(m sector.Mask) [2]uint8 { return [2]uint8{number(m), number(m & (m - 1))} }

	var targets sector.Mask
	for _, mill := range c.board.Mills {
		switch open := mill &^ mover; open.Len() {
		case 1:
			if jumps(sec.Mover, sec.MoverHand) || c.board.Neighbours[open.First()]&mover&^mill != 0 {
				targets |= open
			}
		case 3:
			upper := two(mill & (mill - 1))
			s.otherMills = append(s.otherMills, [3]uint8{number(mill), upper[0], upper[1]})
			for rest := mill; rest != 0; rest &= rest - 1 {
				if from := c.board.Neighbours[rest.First()] &^ mill &^ mover; from != 0 || s.otherJumps {
					s.otherThreats = append(s.otherThreats, threat{two(mill &^ (rest & -rest)), number(rest), two(from)})
				}
			}
		}
	}
	for ; targets != 0; targets &= targets - 1 {
		s.moverTargets = append(s.moverTargets, number(targets))
	}
}

// group sets out to the features of the cells whose stones are given.
func (s *survey) group(out *[groupCells]uint8, stones *[32]uint64) {
	var mover1, mover2, other1, other2, mill, jumps uint64
	if s.otherJumps {
		jumps = ^jumps
	}
	for _, p := range s.moverTargets {
		open := ^stones[p&31]
		mover1, mover2 = mover1|open, mover2|mover1&open
	}
	for i := range s.otherThreats {
		t := &s.otherThreats[i]
		open := stones[t.pair[0]&31] & stones[t.pair[1]&31] &^ stones[t.target&31] &
			(stones[t.from[0]&31] | stones[t.from[1]&31] | jumps)
		other1, other2 = other1|open, other2|other1&open
	}
	for _, m := range s.otherMills {
		mill |= stones[m[0]&31] & stones[m[1]&31] & stones[m[2]&31]
	}
	for i := 0; i < groupCells; i += 8 {
		le.PutUint64(out[i:], spread(mover1, i)+spread(mover2, i)+3*(spread(other1, i)+spread(other2, i))+9*spread(mill, i))
	}
}

// spread returns eight bits of word, from the given one up, as bytes of 0 or 1.
func spread(word uint64, from int) uint64 { return spreadBytes[uint8(word>>(from&63))] }

var spreadBytes = func() (t [256]uint64) {
	for b := range t {
		for i := range 8 {
			t[b] |= uint64(b>>i&1) << (8 * i)
		}
	}
	return t
}()
