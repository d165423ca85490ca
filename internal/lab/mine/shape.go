package mine

import "example.com/morris"

// A shape is the same for positions that are turned or mirrored copies of each
// other. It may be for a few others too, which only costs a puzzle.
// It is the mover's hand, the mover's three rings and then the opponent's. Journals store it.
type shape [7]uint8

func shapeOf(p morris.Position) shape {
	s := shape{uint8(p.Hand(p.Turn())), 0xff, 0xff, 0xff, 0xff, 0xff, 0xff}
	for side, c := range [...]morris.Color{p.Turn(), p.Turn().Opponent()} {
		rings := s[1+3*side:][:3]
		for _, symmetry := range p.Board().Symmetries()[:8] { // those that swap no rings
			image := symmetry.Set(p.Stones(c)) >> p.Board().Points().First()
			for ring, least := range rings {
				rings[ring] = min(least, uint8(image>>(8*ring)))
			}
		}
	}
	return s
}
