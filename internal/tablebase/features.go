package tablebase

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// features is the number of values of a cell's feature: the mills that the mover
// can close now (0, 1, more), times those that the other side can, times whether
// the other side has a mill.
const features = 3 * 3 * 2

// A featureFinder finds the features of a row's cells, a group at a time. Its points are numbered
// as the columns number them. It finds threats with code of its own, for speed and because they
// are part of the format. A test compares it with the rules.
type featureFinder struct {
	moverThreats, otherThreats, otherMills []pattern
}

// A pattern is matched by the cells that have the other side's stones on both points of
// pair and on any of from, and none on target. The assembly knows this layout.
type pattern struct {
	pair   [2]uint8
	target uint8
	from   [3]uint8
}

// These points have a stone in every cell, and in none.
const everywhere, nowhere = 30, 31

var (
	anyPair  = [2]uint8{everywhere, everywhere}
	anyStone = [3]uint8{everywhere, nowhere, nowhere}
)

func (s *featureFinder) load(c *codec, row int) {
	sec, flying, mover := c.header.Sector, c.header.Rules.Flying, c.rows[row]
	goesAnywhere := func(stones, hand int) bool { return hand > 0 || flying && stones == morris.MinStones }
	moverAnywhere, otherAnywhere := goesAnywhere(sec.Mover, sec.MoverHand), goesAnywhere(sec.Other, sec.OtherHand)
	*s = featureFinder{s.moverThreats[:0], s.otherThreats[:0], s.otherMills[:0]}
	var numbers [sector.MaxPoints]uint8
	for n, free := uint8(0), c.board.Full&^mover; free != 0; n, free = n+1, free&(free-1) {
		numbers[free.First()] = n
	}
	numbersOf := func(m sector.Mask) [3]uint8 {
		points := [3]uint8{nowhere, nowhere, nowhere}
		for i := 0; m != 0; i, m = i+1, m&(m-1) {
			points[i] = numbers[m.First()]
		}
		return points
	}

	var targets sector.Mask
	for _, mill := range c.board.Mills {
		switch open := mill &^ mover; open.Len() {
		case 1:
			if moverAnywhere || c.board.Neighbours[open.First()]&mover&^mill != 0 {
				targets |= open
			}
		case 3:
			points := numbersOf(mill)
			s.otherMills = append(s.otherMills, pattern{[2]uint8(points[:]), nowhere, [3]uint8{points[2], nowhere, nowhere}})
			for i, rest := 0, mill; rest != 0; i, rest = i+1, rest&(rest-1) {
				threat := pattern{[2]uint8{points[(i+1)%3], points[(i+2)%3]}, points[i], anyStone}
				if !otherAnywhere {
					threat.from = numbersOf(c.board.Neighbours[rest.First()] &^ mill &^ mover)
				}
				if threat.from[0] != nowhere {
					s.otherThreats = append(s.otherThreats, threat)
				}
			}
		}
	}
	for ; targets != 0; targets &= targets - 1 {
		s.moverThreats = append(s.moverThreats, pattern{anyPair, numbers[targets.First()], anyStone})
	}
}

// group sets out to the features of the cells whose stones are given.
func (s *featureFinder) group(out *[groupCells]uint8, stones *[32]uint64) {
	mover1, mover2 := matching(s.moverThreats, stones)
	other1, other2 := matching(s.otherThreats, stones)
	mill, _ := matching(s.otherMills, stones)
	for i := 0; i < groupCells; i += 8 {
		le.PutUint64(out[i:], bitsToBytes(mover1, i)+bitsToBytes(mover2, i)+3*(bitsToBytes(other1, i)+bitsToBytes(other2, i))+9*bitsToBytes(mill, i))
	}
}

// matching returns the cells that match at least one of the patterns, and at least two.
func matching(patterns []pattern, stones *[32]uint64) (one, two uint64) {
	for i := range patterns {
		p := &patterns[i]
		matches := stones[p.pair[0]&31] & stones[p.pair[1]&31] &^ stones[p.target&31] &
			(stones[p.from[0]&31] | stones[p.from[1]&31] | stones[p.from[2]&31])
		one, two = one|matches, two|one&matches
	}
	return one, two
}

// bitsToBytes returns eight bits of word, from the given one up, as bytes of 0 or 1.
func bitsToBytes(word uint64, from int) uint64 { return bytesOfBits[uint8(word>>(from&63))] }

var bytesOfBits = func() (t [256]uint64) {
	for b := range t {
		for i := range 8 {
			t[b] |= uint64(b>>i&1) << (8 * i)
		}
	}
	return t
}()
