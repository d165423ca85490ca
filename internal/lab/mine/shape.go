package mine

import "example.com/morris"

// A shape is the same for positions that are turned or mirrored copies of each
// other. It may be for a few others too, which only costs a puzzle.
type shape struct {
	hand  int
	rings [2][3]uint8 // for the mover and the opponent
}

func shapeOf(p morris.Position) shape {
	s := shape{hand: p.Hand(p.Turn())}
	for side, c := range [...]morris.Color{p.Turn(), p.Turn().Opponent()} {
		s.rings[side] = [3]uint8{0xff, 0xff, 0xff}
		for _, symmetry := range p.Board().Symmetries()[:8] { // those that swap no rings
			image := symmetry.Set(p.Stones(c)) >> p.Board().Points().First()
			for ring, least := range s.rings[side] {
				s.rings[side][ring] = min(least, uint8(image>>(8*ring)))
			}
		}
	}
	return s
}
