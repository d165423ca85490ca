package morris

import (
	"slices"
	"strings"
)

// A Board is the points and lines that a game is played on. Get one from
// [Variant.Board]; it never changes.
type Board struct {
	points       Set
	spokes       Set // the points that are linked to another ring
	ranks        [][]Point
	links, mills []Set
}

// maxSize is the most ranks that the one digit in a point's name can count.
const maxSize = 9

const (
	threeRingLines = "a7 d7 g7, g7 g4 g1, g1 d1 a1, a1 a4 a7, " +
		"b6 d6 f6, d7 d6 d5, f6 f4 f2, g4 f4 e4, f2 d2 b2, d1 d2 d3, b2 b4 b6, a4 b4 c4, " +
		"c5 d5 e5, e5 e4 e3, e3 d3 c3, c3 c4 c5"
	diagonalLines = "a7 b6 c5, g7 f6 e5, g1 f2 e3, a1 b2 c3"
	twoRingLines  = "a5 c5 e5, e5 e3 e1, e1 c1 a1, a1 a3 a5, " +
		"b4 c4 d4, d4 d3 d2, d2 c2 b2, b2 b3 b4, " +
		"c5 c4, e3 d3, c1 c2, a3 b3"
)

var (
	threeRings    = newBoard(threeRingPoints, threeRingLines)
	withDiagonals = newBoard(threeRingPoints, threeRingLines+", "+diagonalLines)
	twoRings      = newBoard(twoRingPoints, twoRingLines)
)

// newBoard returns the board on which the given lines are drawn. A line links
// each of its points to the next, and a line of three is a mill.
func newBoard(points Set, lines string) Board {
	b := Board{points: points}
	var grid [maxSize][maxSize]Point
	for p := range points.All() {
		file, rank := b.Coordinates(p)
		grid[rank][file] = p
	}
	for _, row := range slices.Backward(grid[:]) {
		if rank := slices.DeleteFunc(row[:], func(p Point) bool { return p == NoPoint }); len(rank) > 0 {
			b.ranks = append(b.ranks, rank)
		}
	}
	for line := range strings.SplitSeq(lines, ", ") {
		var whole, last Set
		for name := range strings.SplitSeq(line, " ") {
			next := b.named(name).Set()
			if last != 0 {
				b.links = append(b.links, last|next)
			}
			if last == next<<8 || last == next>>8 {
				b.spokes |= last | next
			}
			whole, last = whole|next, next
		}
		if whole.Len() == MinStones {
			b.mills = append(b.mills, whole)
		}
	}
	return b
}

// named returns the point of that name, in either case, or NoPoint.
func (b *Board) named(name string) Point {
	for p := range b.points.All() {
		if strings.EqualFold(name, pointNames[p]) {
			return p
		}
	}
	return NoPoint
}

// Points returns every point.
func (b *Board) Points() Set { return b.points }

// Size returns the number of files, which is also that of ranks.
func (b *Board) Size() int { return len(b.ranks) }

// Coordinates returns a point's file and rank, counted from 0 at a1. It panics
// if the point is not on the board.
func (b *Board) Coordinates(p Point) (file, rank int) {
	name := (p.Set() & b.points).First().String()
	return int(name[0] - 'a'), int(name[1] - '1')
}

// Ranks returns the points in reading order: the ranks from the top, each from
// the left.
func (b *Board) Ranks() [][]Point {
	ranks := make([][]Point, len(b.ranks))
	for i, rank := range b.ranks {
		ranks[i] = slices.Clone(rank)
	}
	return ranks
}

// Links returns every pair of points between which a stone can slide.
func (b *Board) Links() []Set { return slices.Clone(b.links) }

// Mills returns every line of three points that makes a mill.
func (b *Board) Mills() []Set { return slices.Clone(b.mills) }

// MillsThrough returns the mills that pass through p and lie wholly within s.
func (b *Board) MillsThrough(p Point, s Set) []Set {
	return slices.DeleteFunc(b.Mills(), func(mill Set) bool { return !mill.Has(p) || mill&^s != 0 })
}

// Neighbours returns the points that are linked to a point of s.
func (b *Board) Neighbours(s Set) Set { return (s & b.points).neighbours(b.spokes) }

// Closers returns the points where a stone would make a mill with two points
// of s, whether those points are free or not.
func (b *Board) Closers(s Set) Set { return (s & b.points).closers(b.spokes) }

// InMills returns the points of s that lie in a mill wholly within s.
func (b *Board) InMills(s Set) Set { return (s & b.points).inMills(b.spokes) }

// Takeable returns the points of s outside mills, or all of s if there are none.
func (b *Board) Takeable(s Set) Set { return (s & b.points).takeable(b.spokes) }
