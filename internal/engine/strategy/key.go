package strategy

import (
	"math/bits"

	"example.com/morris"
)

// A Key stands for a position's stones and for all their images. It is the least of the 16
// images, each written as 48 bits: from the lowest byte up, our outer, middle and inner
// ring, and then the opponent's. A ring runs clockwise from its top left corner.
type Key uint64

// KeyOf returns the key of some stones. A proof calls it billions of times, so it has its
// own copy of the symmetries, which was measured at 50 times the speed of
// [morris.Symmetry.Set]. A test compares the two.
func KeyOf(ours, theirs morris.Set) Key {
	const outer, middle, inner = 0xff_0000ff, 0xff00_00ff00, 0xff0000_ff0000
	board := rings(ours) | rings(theirs)<<24
	insideOut := board&outer<<16 | board&middle | board&inner>>16
	return Key(min(leastRotation(board), leastRotation(mirror(board)), leastRotation(insideOut), leastRotation(mirror(insideOut))))
}

// rings returns a set's outer, middle and inner ring. Six men's has no middle one.
func rings(s morris.Set) uint64 { return uint64(s>>8&0xffffff | s>>40&0xff | s>>32&0xff0000) }

const eachRing = 0x0101_0101_0101

// rotate moves every stone so many points clockwise round its ring.
func rotate(board uint64, steps int) uint64 {
	wrapping := uint64(eachRing) * (0xff00 >> steps & 0xff)
	return board&^wrapping<<steps | board&wrapping>>(8-steps)
}

func leastRotation(board uint64) uint64 {
	return min(board, rotate(board, 2), rotate(board, 4), rotate(board, 6))
}

// mirror reflects a board in the diagonal through the first point of each ring.
func mirror(board uint64) uint64 { return rotate(bits.ReverseBytes64(bits.Reverse64(board)), 1) }
