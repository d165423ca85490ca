package coach

import (
	"math"

	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// A belief is the probability of each value of a position, for one side.
type belief [3]float64

// The indices of a belief, worst first.
const (
	loss = iota
	draw
	win
)

func beliefOf(score engine.Score) belief {
	c := score.Chances()
	return belief{c.Loss, c.Draw, c.Win}
}

func certain(v tablebase.Value) (b belief) {
	b[v-tablebase.Loss] = 1
	return b
}

func (b belief) chances() engine.Chances {
	return engine.Chances{Win: b[win], Draw: b[draw], Loss: b[loss]}
}

// expected is 1 for a sure win and -1 for a sure loss.
func (b belief) expected() float64 { return b[win] - b[loss] }

// flipped returns the opponent's view.
func (b belief) flipped() belief { return belief{b[win], b[draw], b[loss]} }

func (b belief) likeliest() tablebase.Value {
	switch {
	case b[win] > max(b[draw], b[loss]):
		return tablebase.Win
	case b[loss] > b[draw]:
		return tablebase.Loss
	default:
		return tablebase.Draw
	}
}

// softened trusts b less, by a power below 1, and rules nothing out.
func (b belief) softened(power float64) belief {
	const least = 1e-6
	for v := range b {
		b[v] = math.Pow(max(b[v], least), power)
	}
	return b
}

func (b belief) times(other belief) belief {
	for v := range b {
		b[v] *= other[v]
	}
	return b
}

func (b belief) normalised() belief {
	sum := b[loss] + b[draw] + b[win]
	return belief{b[loss] / sum, b[draw] / sum, b[win] / sum}
}
