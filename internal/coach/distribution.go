package coach

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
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

// A score means more while placing than the engine's one curve says, and less
// afterwards, when Master sees most wins through and a high score short of that
// is often a draw. These factors, in per cent, were fitted to the true values in
// the accuracy command's games 1001 to 1048, which its figures do not use.
const (
	placingWeight = 155
	movingWeight  = 66
)

// believe turns the score of a search of p into a belief.
func (c *Coach) believe(p morris.Position, score engine.Score) belief {
	weight, knows := engine.Score(placingWeight), c.Engine.Knows(p.Rules().Variant) != nil
	// Until its data arrives the engine sees less far, and scores both phases alike.
	if knows && p.Hand(p.Turn()) == 0 {
		weight = movingWeight
	}
	// Under rules that it was not trained on, the engine adds two estimates together.
	if knows && !network.Trusts(p.Rules()) {
		weight = weight * 2 / 3
	}
	chances := (score * weight / 100).Chances()
	return belief{chances.Loss, chances.Draw, chances.Win}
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

// doubted rules nothing out, so that evidence can never contradict itself.
func (b belief) doubted() belief {
	const least = 1e-6
	return belief{max(b[loss], least), max(b[draw], least), max(b[win], least)}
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

// below returns the probability of a value lower than v.
func (b belief) below(v tablebase.Value) (sum float64) {
	for _, chance := range b[:v-tablebase.Loss] {
		sum += chance
	}
	return sum
}
