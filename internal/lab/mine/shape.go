package mine

import (
	"math/bits"

	"example.com/morris"
)

// A shape is the same for positions that are turned or mirrored copies of each
// other. It may be for a few others too, which only costs a puzzle.
type shape struct {
	hand  int
	rings [2][3]uint8 // for the mover and the opponent
}

func shapeOf(p morris.Position) shape {
	s := shape{hand: p.Hand(p.Turn())}
	for side, c := range [...]morris.Color{p.Turn(), p.Turn().Opponent()} {
		stones := p.Stones(c) >> p.Board().Points().First()
		for ring := range s.rings[side] {
			s.rings[side][ring] = leastTurn(uint8(stones >> (8 * ring)))
		}
	}
	return s
}

// leastTurn returns the least of a ring's eight images, corners staying corners.
func leastTurn(ring uint8) uint8 {
	least, mirrored := ring, bits.RotateLeft8(bits.Reverse8(ring), 1)
	for turn := 0; turn < 8; turn += 2 {
		least = min(least, bits.RotateLeft8(ring, turn), bits.RotateLeft8(mirrored, turn))
	}
	return least
}
