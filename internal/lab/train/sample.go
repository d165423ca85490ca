package train

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
)

// A sample is a position with what the network should say about it. There are
// over a hundred million, so it is packed into 12 bytes.
type sample struct {
	own, opp uint32 // as packSet gives them
	stage    network.Stage
	value    exact.Value
	pressure int8 // in a draw, how soon the line was then won (to 127) or lost (to -127)
}

func packSet(s morris.Set) uint32 { return uint32(s | s>>32) }

func (pl *player) sampleOf(p morris.Position) sample {
	own, opp := p.Stones(p.Turn()), p.Stones(p.Turn().Opponent())
	return sample{own: packSet(own), opp: packSet(opp), stage: pl.stages.Of(p)}
}

func (s sample) stones(v morris.Variant) (own, opp morris.Set) {
	unpack := func(word uint32) morris.Set { return (morris.Set(word) | morris.Set(word)<<32) & v.Board().Points() }
	return unpack(s.own), unpack(s.opp)
}

// Until addPressure runs, a pressure of continues marks a sample whose line goes on in
// the next sample.
const continues = 1

// addPressure tells each drawn sample how its line went on. A draw that a
// fallible player soon threw away was a hard one to hold.
func addPressure(samples []sample) {
	const full, fade = 127, 0.85 // for each move until the mistake
	var next float64             // what became of the following sample, for its mover
	for i := range slices.Backward(samples) {
		s := &samples[i]
		if s.pressure != continues {
			next = 0
		}
		s.pressure = 0
		switch {
		case s.value == unlabelled:
			next *= -fade
		case s.value > 0:
			next = full
		case s.value < 0:
			next = -full
		default:
			next *= -fade
			s.pressure = int8(next)
		}
	}
}
