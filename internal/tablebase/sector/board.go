package sector

import (
	"math/bits"
	"slices"
	"sync"

	"example.com/morris"
)

const (
	// MaxPoints is the number of points on the larger boards.
	MaxPoints = 24

	// Symmetries is the number of [morris.Board.Symmetries], for sizing arrays.
	Symmetries = 16
)

// A Mask is a set of points in the order of the index: the corners of the outer
// and inner ring, then their midpoints, then the middle ring's corners and
// midpoints.
//
// No symmetry moves a point to another byte, so an image takes three small look-ups.
// The points that matter least come first, so neighbouring columns tend to have the same
// value, which makes the tables compress well.
type Mask uint32

// Len returns the number of points in m.
func (m Mask) Len() int { return bits.OnesCount32(uint32(m)) }

// First returns the number of the lowest point in m.
func (m Mask) First() int { return bits.TrailingZeros32(uint32(m)) }

// A Board is a variant's points in the order of the index. It is safe for
// concurrent use.
type Board struct {
	// Points is the number of points, and Full the mask of them all.
	Points int
	Full   Mask

	// The board's lines, as the rules give them.
	Neighbours   [MaxPoints]Mask
	Links, Mills []Mask

	linesAt [MaxPoints]struct{ links, mills uint64 } // a bit for each that passes through
	point   [MaxPoints]morris.Point
	bit     [64]Mask
	images  [Symmetries][3][256]uint8
	rows    []func() []Mask
}

var boards = func() (all []func() *Board) {
	for _, v := range morris.Variants() {
		all = append(all, sync.OnceValue(func() *Board { return newBoard(v) }))
	}
	return all
}()

// BoardOf returns the board of one of [morris.Variants].
func BoardOf(v morris.Variant) *Board { return boards[v]() }

func newBoard(v morris.Variant) *Board {
	const ringSize = 8
	points := slices.Collect(v.Board().Points().All()) // ring by ring, clockwise from a corner
	b := &Board{Points: len(points), Full: 1<<len(points) - 1}
	inner := len(points)/ringSize - 1

	type quartet struct{ ring, firstStep int }
	order := []quartet{{0, 0}, {inner, 0}, {0, 1}, {inner, 1}, {1, 0}, {1, 1}}
	for i := range b.Points {
		q := order[i/4]
		b.point[i] = points[q.ring*ringSize+q.firstStep+i%4*2]
		b.bit[b.point[i]] = 1 << i
	}

	for i, p := range b.point[:b.Points] {
		b.Neighbours[i] = b.Mask(v.Board().Neighbours(p.Set()))
		for lower := b.Neighbours[i] & (1<<i - 1); lower != 0; lower &= lower - 1 {
			b.Links = append(b.Links, 1<<i|lower&-lower)
		}
	}
	for _, mill := range v.Board().Mills() {
		b.Mills = append(b.Mills, b.Mask(mill))
	}

	for i := range b.linesAt {
		for n, link := range b.Links {
			b.linesAt[i].links |= uint64(link>>i&1) << n
		}
		for n, mill := range b.Mills {
			b.linesAt[i].mills |= uint64(mill>>i&1) << n
		}
	}

	for _, s := range v.Board().Symmetries() {
		for _, p := range points {
			from, to := b.bit[p].First(), b.bit[s.Point(p)].First()
			for value := range 256 {
				b.images[s][from/8][value] |= uint8(value >> (from % 8) & 1 << (to % 8))
			}
		}
	}

	for stones := range v.Stones() + 1 {
		b.rows = append(b.rows, sync.OnceValue(func() []Mask { return b.listRows(stones) }))
	}
	return b
}

// Mask converts a set of this board's points.
func (b *Board) Mask(s morris.Set) (m Mask) {
	for ; s != 0; s &= s - 1 {
		m |= b.bit[s.First()]
	}
	return m
}

// Set undoes Mask.
func (b *Board) Set(m Mask) (s morris.Set) {
	for ; m != 0; m &= m - 1 {
		s |= b.point[m.First()].Set()
	}
	return s
}

// Clear returns a bit for each of Links and of Mills that has no point of m.
func (b *Board) Clear(m Mask) (links, mills uint64) {
	links, mills = 1<<len(b.Links)-1, 1<<len(b.Mills)-1
	for ; m != 0; m &= m - 1 {
		at := &b.linesAt[m.First()]
		links, mills = links&^at.links, mills&^at.mills
	}
	return links, mills
}

// HasMill reports whether three points of m make a mill.
func (b *Board) HasMill(m Mask) bool {
	return slices.ContainsFunc(b.Mills, func(mill Mask) bool { return mill&^m == 0 })
}

// Image returns m under the [morris.Symmetry] of the given number.
func (b *Board) Image(symmetry int, m Mask) Mask {
	t := &b.images[symmetry&(Symmetries-1)]
	return Mask(t[0][uint8(m)]) | Mask(t[1][uint8(m>>8)])<<8 | Mask(t[2][uint8(m>>16)])<<16
}

// Weight returns the number of different images of m, itself included.
func (b *Board) Weight(m Mask) int {
	fixed := 0
	for s := range Symmetries {
		if b.Image(s, m) == m {
			fixed++
		}
	}
	return Symmetries / fixed
}
