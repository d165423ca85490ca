package coach

import "example.com/morris"

// A calibration is how a review spends its nodes, and how it weighs what they find.
type calibration struct {
	// The odds that a move changes the result, in general and where the search would have played it too.
	errorOdds, agreedErrorOdds float64

	// firstNodes is the length of a position's first search. One with less than leastDoubt gets no other.
	firstNodes uint64
	leastDoubt float64

	// A review may spend so many nodes for each position. The hardest come early, so it has
	// as many as for shortGame positions at least.
	nodesPerPosition uint64
}

// calibration returns the one for some rules. The first was fitted together with [Coach.judge]. Without
// a trained network the search needs more nodes, and is too sure of itself to say when to stop.
func (c *Coach) calibration(r morris.Rules) calibration {
	if c.Engine.Trained(r) {
		return calibration{errorOdds: 1, agreedErrorOdds: 0.13, firstNodes: 2_000, leastDoubt: 0.001, nodesPerPosition: 30_000}
	}
	return calibration{errorOdds: 0.4, agreedErrorOdds: 0.02, firstNodes: 12_000, leastDoubt: 1e-5, nodesPerPosition: 60_000}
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
		} else if r.evaluations[i].move == m {
			observations[i].errorOdds = r.agreedErrorOdds
		}
	}
	return forwardBackward(r.evaluations[0].evidence(), observations)
}
