package network

import (
	"sync"

	"example.com/morris"
)

// Patterns is the number of overlapping parts in which the network sees a
// board: three rings, four sides and four corners. A side or corner is three
// points in a row on every ring, so it holds each mill with the slides into it.
const Patterns = 11

// Rows is the number of ways to fill a pattern with stones, over all kinds of pattern.
// Fillings that a symmetry of the board turns into each other count once, which
// makes the network exactly symmetric.
const Rows = 2*ringRows + 2*blockRows

const (
	ringFillings  = 6561  // 3^8
	blockFillings = 19683 // 3^9
	ringRows      = 954
	blockRows     = 5346

	// The powers of two above the numbers of fillings. An index modulo one needs no bounds check.
	paddedRing  = 1 << 13
	paddedBlock = 1 << 15
)

// A Reader finds the rows of a board's patterns.
type Reader struct {
	ternary [256]uint16 // a ring's bits as base-3 digits
	triples [256]uint64 // in byte i, the same for its points i, i+1 and i+2
	ring    [paddedRing]uint16
	block   [paddedBlock]uint16
}

// NewReader returns the reader, which is built on first use and never changes.
var NewReader = sync.OnceValue(func() *Reader {
	r := new(Reader)
	for ring := range 256 {
		for i := 7; i >= 0; i-- {
			r.ternary[ring] = 3*r.ternary[ring] + uint16(ring>>i&1)
			three := (ring | ring<<8) >> i
			r.triples[ring] |= uint64(three&1+3*(three>>1&1)+9*(three>>2&1)) << (8 * i)
		}
	}
	first := morris.Nine.Board().Points().First()
	numberFillings(r.ring[:ringFillings], morris.Set(0xff)<<first)
	numberFillings(r.block[:blockFillings], morris.Set(0x07_07_07)<<first) // A corner has the symmetries of a side.
	return r
})

// numberFillings gives each filling of a pattern its row. A filling has a base-3 digit
// for each point, and those that are images of each other share a row.
func numberFillings(rows []uint16, pattern morris.Set) {
	powers := [...]int{1, 3, 9, 27, 81, 243, 729, 2187, 6561}
	var symmetries [][]int // for each digit, its place value in the image
	for _, s := range morris.Nine.Board().Symmetries()[1:] {
		if s.Set(pattern) == pattern {
			var values []int
			for rest := pattern; rest != 0; rest &= rest - 1 {
				below := pattern & (s.Point(rest.First()).Set() - 1)
				values = append(values, powers[below.Len()])
			}
			symmetries = append(symmetries, values)
		}
	}
	var next uint16
	for filling := range rows {
		least := filling
		for _, values := range symmetries {
			image, rest := 0, filling
			for _, value := range values {
				image += rest % 3 * value
				rest /= 3
			}
			least = min(least, image)
		}
		if rows[filling] = rows[least]; least == filling {
			rows[filling] = next
			next++
		}
	}
}

// rings returns a set's outer, middle and inner ring. Six men's has no middle one.
func rings(s morris.Set) (outer, middle, inner uint8) {
	return uint8(s>>8 | s>>40), uint8(s >> 16), uint8(s>>24 | s>>48)
}

// Read finds the row of each pattern, for the mover's and the opponent's stones.
func (r *Reader) Read(own, opp morris.Set, rows *[Patterns]uint16) {
	own0, own1, own2 := rings(own)
	opp0, opp1, opp2 := rings(opp)
	ring := func(own, opp uint8) uint16 { return r.ring[(r.ternary[own]+2*r.ternary[opp])%paddedRing] }
	rows[0], rows[1], rows[2] = ring(own0, opp0), ring(own2, opp2), ring(own1, opp1)+ringRows

	const evenBytes = 0x00ff00ff00ff00ff
	outer := r.triples[own0] + 2*r.triples[opp0]
	middle := r.triples[own1] + 2*r.triples[opp1]
	inner := r.triples[own2] + 2*r.triples[opp2]
	sides := outer&evenBytes + 27*(middle&evenBytes) + 729*(inner&evenBytes)
	corners := outer>>8&evenBytes + 27*(middle>>8&evenBytes) + 729*(inner>>8&evenBytes)
	block := func(fillings uint64, i int) uint16 { return r.block[fillings>>(16*i)%paddedBlock] + 2*ringRows }
	rows[3], rows[4], rows[5], rows[6] = block(sides, 0), block(sides, 1), block(sides, 2), block(sides, 3)
	rows[7], rows[8] = block(corners, 0)+blockRows, block(corners, 1)+blockRows
	rows[9], rows[10] = block(corners, 2)+blockRows, block(corners, 3)+blockRows
}

// HeldOut reports whether a board is among the sixteenth that training never
// sees, in any stage or orientation, and that measurements can therefore use.
func HeldOut(own, opp morris.Set) bool {
	var rows [Patterns]uint16
	NewReader().Read(own, opp, &rows)
	var hash uint64
	for _, row := range rows {
		mixed := (uint64(row) + 1) * 0x9e3779b97f4a7c15
		hash += (mixed ^ mixed>>31) * 0xbf58476d1ce4e5b9
	}
	return hash>>60 == 0
}
