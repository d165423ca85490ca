package coach

import (
	"math"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
)

// A calibration is how a review weighs what it finds.
type calibration struct {
	// The odds that a move changes the result, in general and where the search would have played it too.
	errorOdds, agreedErrorOdds float64

	// firstNodes is the length of a position's first search. One with less than leastDoubt gets no other.
	firstNodes uint64
	leastDoubt float64

	evidence func(p morris.Position, score engine.Score, nodes uint64) distribution
}

// calibration returns the one for some rules. That of nine men's was fitted to the moves that changed
// the result in 400 games between levels 2 to 9, which the accuracy command does not use. It does
// worse in the other games. Their curve is too sure of itself to say when to stop.
func (c *Coach) calibration(r morris.Rules) calibration {
	if r.Variant == morris.Nine && c.Engine.Knows(r.Variant) != nil && network.Trusts(r) {
		return calibration{errorOdds: 0.7, agreedErrorOdds: 0.075, firstNodes: 4_000, leastDoubt: 0.002, evidence: nineMensEvidence}
	}
	evidence := func(p morris.Position, score engine.Score, _ uint64) distribution { return c.distributionOf(p, score) }
	return calibration{errorOdds: 0.4, agreedErrorOdds: 0.02, firstNodes: 12_000, leastDoubt: 1e-5, evidence: evidence}
}

// nineMensEvidence has a flatter curve than [Coach.distributionOf], since the searches of
// neighbouring positions tend to err alike.
func nineMensEvidence(p morris.Position, score engine.Score, nodes uint64) distribution {
	// The scale is that after a search of usualNodes, and falls with this power of the nodes.
	const usualScale, usualNodes, power = 74, 64_000, -0.07
	even := engine.Score(310)
	if p.Hand(p.Turn()) > 0 {
		even = 263
	}
	chances := score.ChancesBy(even, usualScale*math.Pow(float64(nodes)/usualNodes, power))
	return distribution{chances.Loss, chances.Draw, chances.Win}
}

func (e evaluation) evidence() distribution {
	switch {
	case e.exact():
		return certain(e.known.Value)
	case e.pending():
		return distribution{1, 1, 1}
	}
	return e.estimate.withFloor()
}

func (r *Review) transitions() []transition {
	observations := make([]observation, len(r.moves))
	for i, m := range r.moves {
		observations[i] = observation{r.evaluations[i+1].evidence(), r.errorOdds}
		if r.evaluations[i].forced {
			observations[i].errorOdds = 0
		} else if r.evaluations[i].line.Move == m {
			observations[i].errorOdds = r.agreedErrorOdds
		}
	}
	return forwardBackward(r.evaluations[0].evidence(), observations)
}
