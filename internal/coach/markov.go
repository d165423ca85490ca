package coach

import "slices"

// A review weighs the scores of a whole game together. A move can keep its player's
// value or lower it, but never raise it, and most moves keep it. So a loss that is seen
// at move 30 is also evidence about move 28, and one odd score is more likely the
// search's error than two mistakes that cancel out.
//
// That is a hidden Markov chain, with the true values as its states and the scores as its
// evidence. Exact verdicts are certain evidence, so they sharpen the estimates around them.

// An observation is what is known of one move, apart from the rest of the game.
type observation struct {
	// evidence is the likelihood of each value of the position after the move,
	// for the side then to move.
	evidence distribution

	// errorOdds is the odds that the move lowered its player's value.
	errorOdds float64
}

// A transition is the probability of each pair of values, before and after a move,
// for its player.
type transition [3]distribution

// weight returns the odds of a move from one value to another.
func (o observation) weight(from, to int) float64 {
	switch {
	case to == from:
		return 1
	case to < from:
		return o.errorOdds
	default:
		return 0
	}
}

// forwardBackward solves the chain, given the evidence on the first position too.
func forwardBackward(first distribution, observations []observation) []transition {
	// later[i] is the likelihood of the evidence from the position after move i
	// on, for the player of move i.
	later := make([]distribution, len(observations))
	rest := distribution{1, 1, 1}
	for i, o := range slices.Backward(observations) {
		later[i] = rest.times(o.evidence).normalised().flipped()
		for from := range rest {
			rest[from] = 0
			for to, likelihood := range later[i] {
				rest[from] += o.weight(from, to) * likelihood
			}
		}
	}

	transitions := make([]transition, len(observations))
	earlier := first.normalised()
	for i, o := range observations {
		var after distribution
		for from := range earlier {
			for to := range after {
				odds := earlier[from] * o.weight(from, to)
				after[to] += odds
				transitions[i][from][to] = odds * later[i][to]
			}
		}
		transitions[i].normalise()
		earlier = after.flipped().times(o.evidence).normalised()
	}
	return transitions
}

func (t *transition) normalise() {
	before := t.before()
	sum := before[loss] + before[draw] + before[win]
	for from := range t {
		for to := range t[from] {
			t[from][to] /= sum
		}
	}
}

func (t transition) before() (d distribution) {
	for from, row := range t {
		d[from] = row[loss] + row[draw] + row[win]
	}
	return d
}

func (t transition) after() (d distribution) {
	for to := range d {
		d[to] = t[loss][to] + t[draw][to] + t[win][to]
	}
	return d
}

// lowered returns the probability that the move changed the result.
func (t transition) lowered() float64 { return t[win][draw] + t[win][loss] + t[draw][loss] }
