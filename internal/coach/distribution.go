package coach

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

// A distribution is the probability of each value of a position, for one side.
type distribution [3]float64

// The indices of a distribution, worst first.
const (
	loss = iota
	draw
	win
)

// A score means more while placing than the engine's one curve says, and less
// afterwards, when Master sees most wins through and a high score short of that
// is often a draw. These factors, in per cent, were fitted to the true values in
// 48 games between random levels.
const (
	placingWeight = 155
	movingWeight  = 66
)

// distributionOf turns the score of a search of p into a distribution.
func (c *Coach) distributionOf(p morris.Position, score engine.Score) distribution {
	weight, knows := engine.Score(placingWeight), c.Engine.Knows(p.Rules().Variant) != nil
	// Until its data arrives the engine sees less far, and scores both phases alike.
	if knows && p.Hand(p.Turn()) == 0 {
		weight = movingWeight
	}
	// Under rules that it was not trained on, the engine adds two estimates together.
	if knows && !network.Trusts(p.Rules()) {
		weight = weight * 2 / 3
	}
	return fromChances((score * weight / 100).Chances())
}

func fromChances(c engine.Chances) distribution { return distribution{c.Loss, c.Draw, c.Win} }

func certain(v tablebase.Value) (d distribution) {
	d[v-tablebase.Loss] = 1
	return d
}

// expected is 1 for a sure win and -1 for a sure loss.
func (d distribution) expected() float64 { return d[win] - d[loss] }

// littleWorse is the expected result that a move may give up and still be about as good as the best.
const littleWorse = 0.1

func (d distribution) aboutAsGood(best distribution) bool {
	return d.expected() > best.expected()-littleWorse
}

// flipped returns the opponent's view.
func (d distribution) flipped() distribution { return distribution{d[win], d[draw], d[loss]} }

func (d distribution) likeliest() tablebase.Value {
	switch {
	case d[win] > max(d[draw], d[loss]):
		return tablebase.Win
	case d[loss] > d[draw]:
		return tablebase.Loss
	default:
		return tablebase.Draw
	}
}

// withFloor leaves every value possible, so that estimates cannot contradict each other.
func (d distribution) withFloor() distribution {
	const least = 1e-6
	return distribution{max(d[loss], least), max(d[draw], least), max(d[win], least)}
}

func (d distribution) times(other distribution) distribution {
	for v := range d {
		d[v] *= other[v]
	}
	return d
}

func (d distribution) normalised() distribution {
	sum := d[loss] + d[draw] + d[win]
	return distribution{d[loss] / sum, d[draw] / sum, d[win] / sum}
}

// below returns the probability of a value lower than v.
func (d distribution) below(v tablebase.Value) (sum float64) {
	for _, chance := range d[:v-tablebase.Loss] {
		sum += chance
	}
	return sum
}
