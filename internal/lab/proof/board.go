package proof

import (
	"math/bits"
	"slices"

	"example.com/morris"
)

const maxPoints = 24

// A mask is a set of points, numbered from 0 in the order of [morris.Set].
type mask uint32

func (m mask) count() int   { return bits.OnesCount32(uint32(m)) }
func (m mask) first() int   { return bits.TrailingZeros32(uint32(m)) & 31 }
func (m mask) lowest() mask { return m & -m }

// A board is what the proof knows of the rules. It takes the lines from the root package.
// It finds their symmetries itself, so that a fault in [morris.Symmetry] cannot hide a
// loss, and a test compares the two.
type board struct {
	morris.Rules
	points     int
	all        mask
	offset     morris.Point // of the first point in a Set
	neighbours [32]mask
	slides     slides
	mills      [32][2]mask // through each point; the same twice if it has only one
	symmetries []symmetry
}

func newBoard(rules morris.Rules) *board {
	points := rules.Variant.Board().Points()
	b := &board{Rules: rules, points: points.Len(), all: 1<<points.Len() - 1, offset: points.First()}
	for p := range points.All() {
		b.neighbours[p-b.offset] = b.mask(rules.Variant.Board().Neighbours(p.Set()))
		mills := rules.Variant.Board().MillsThrough(p, points)
		b.mills[p-b.offset] = [2]mask{b.mask(mills[0]), b.mask(mills[len(mills)-1])}
	}
	b.findSlides()
	b.findSymmetries(nil)
	return b
}

func (b *board) mask(s morris.Set) mask { return mask(s >> b.offset) }
func (b *board) set(m mask) morris.Set  { return morris.Set(m) << b.offset }

// A symmetry gives the image of each byte of a mask.
type symmetry [3][256]mask

func (s *symmetry) of(m mask) mask { return s[0][uint8(m)] | s[1][uint8(m>>8)] | s[2][uint8(m>>16)] }

// findSymmetries adds every renumbering of the points that keeps links and mills, and that
// begins with the given images. The identity comes first.
func (b *board) findSymmetries(images []int) {
	if len(images) == b.points {
		var s symmetry
		for p, image := range images {
			for value := range s[p/8] {
				s[p/8][value] |= mask(value >> (p % 8) & 1 << image)
			}
		}
		for _, mill := range b.Variant.Board().Mills() {
			if !slices.Contains(b.Variant.Board().Mills(), b.set(s.of(b.mask(mill)))) {
				return
			}
		}
		b.symmetries = append(b.symmetries, s)
		return
	}
	for next := range b.points {
		fits := true
		for p, image := range images {
			fits = fits && image != next && b.neighbours[p]>>len(images)&1 == b.neighbours[image]>>next&1
		}
		if fits {
			b.findSymmetries(append(images, next))
		}
	}
}

func (b *board) inMill(stones mask, point int) bool {
	mills := &b.mills[point]
	return stones&mills[0] == mills[0] || stones&mills[1] == mills[1]
}

// takeable returns the stones that may be taken from a side.
func (b *board) takeable(stones mask) (loose mask) {
	for rest := stones; rest != 0; rest &= rest - 1 {
		if !b.inMill(stones, rest.first()) {
			loose |= rest.lowest()
		}
	}
	if loose == 0 {
		return stones
	}
	return loose
}

// A position is the stones of the side to move and of the other side.
type position struct{ mover, other mask }
