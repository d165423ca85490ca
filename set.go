package morris

import (
	"iter"
	"math/bits"
	"strings"
)

// A Set is a set of points as a bit mask, to be combined with &, | and &^.
//
// Each ring of a board is one byte, outermost first, with its points clockwise
// from the top left corner. The boards of three rings have bytes 1 to 3, and six
// men's bytes 5 and 6. So the neighbours or the mills of all points at once are a
// few shifts, and the same few for every board. Ask the [Board] for those.
type Set uint64

// ringSize is the number of points on a ring.
const ringSize = 8

const (
	threeRingPoints Set = 0x00000000_ffffff00
	twoRingPoints   Set = 0x00ffff00_00000000
	allPoints           = threeRingPoints | twoRingPoints

	ringStarts = allPoints & 0x01010101_01010101
	ringEnds   = ringStarts << 7
	midpoints  = allPoints & 0xaaaaaaaa_aaaaaaaa
	corners    = allPoints &^ midpoints
	middleRing = Set(0xff) << 16
)

// Has reports whether p is in s.
func (s Set) Has(p Point) bool { return s>>p&1 != 0 }

// Len returns the number of points in s.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest point in s, or NoPoint if s is empty.
func (s Set) First() Point { return Point(bits.TrailingZeros64(uint64(s)) & 63) }

// All yields the points of s, lowest first.
func (s Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// String returns the names of the points in s, separated by spaces.
func (s Set) String() string {
	var names []string
	for p := range s.All() {
		names = append(names, p.String())
	}
	return strings.Join(names, " ")
}

// The shifts below are given the points that lie on spokes. A spoke joins the same
// point of every ring, and is a mill where there are three.

func (s Set) neighbours(spokes Set) Set {
	joined := s & spokes
	return s.clockwise() | s.anticlockwise() | (joined<<8|joined>>8)&allPoints
}

func (s Set) inMills(spokes Set) Set {
	sides := s & s.clockwise() & s.anticlockwise() & midpoints
	centres := s & (s << 8) & (s >> 8) & spokes & middleRing
	return sides | sides.clockwise() | sides>>1 | centres | centres<<8 | centres>>8
}

func (s Set) closers(spokes Set) Set {
	cw, acw := s.clockwise(), s.anticlockwise()
	sides := cw&acw&midpoints | ((s&cw).clockwise()|(s&acw).anticlockwise())&corners
	centres := spokes & middleRing
	outer, centre, inner := s<<8&centres, s&centres, s>>8&centres
	return sides | (centre&inner)>>8 | outer&inner | (outer&centre)<<8
}

func (s Set) takeable(spokes Set) Set {
	if loose := s &^ s.inMills(spokes); loose != 0 {
		return loose
	}
	return s
}

// clockwise moves every point one step round its ring.
func (s Set) clockwise() Set { return (s&^ringEnds)<<1 | (s&ringEnds)>>7 }

// anticlockwise undoes clockwise.
func (s Set) anticlockwise() Set { return (s&^ringStarts)>>1 | (s&ringStarts)<<7 }
