package coach

import "slices"

// Hindsight weighs a whole game at once. A move can keep its player's value or
// lower it, never raise it, and most moves keep it. So a search that sees a loss
// at move 30 also speaks about move 28, and one odd score among its neighbours
// is more likely the search's error than two mistakes that cancel out.
//
// That is a hidden Markov chain, with the true values as its states and the
// scores as its evidence. The forward-backward algorithm solves it exactly.

// A link is what is known of one move before hindsight.
type link struct {
	// evidence is the likelihood of each value of the position after the move,
	// for the side then to move.
	evidence belief

	// slip is the odds that the move lowered its player's value.
	slip float64
}

// A change is the probability of each pair of values, before and after a move,
// for its player.
type change [3]belief

// weight returns the odds of a move from one value to another.
func (l link) weight(from, to int) float64 {
	switch {
	case to == from:
		return 1
	case to < from:
		return l.slip
	default:
		return 0
	}
}

// hindsight returns what each move did, given the evidence on the first position.
func hindsight(first belief, links []link) []change {
	// later[i] is the likelihood of the evidence from the position after move i
	// on, for the player of move i.
	later := make([]belief, len(links))
	rest := belief{1, 1, 1}
	for i, l := range slices.Backward(links) {
		later[i] = rest.times(l.evidence).normalised().flipped()
		for from := range rest {
			rest[from] = 0
			for to, likelihood := range later[i] {
				rest[from] += l.weight(from, to) * likelihood
			}
		}
	}

	changes := make([]change, len(links))
	earlier := first.normalised()
	for i, l := range links {
		var after belief
		for from := range earlier {
			for to := range after {
				odds := earlier[from] * l.weight(from, to)
				after[to] += odds
				changes[i][from][to] = odds * later[i][to]
			}
		}
		changes[i].normalise()
		earlier = after.flipped().times(l.evidence).normalised()
	}
	return changes
}

func (c *change) normalise() {
	before := c.before()
	sum := before[loss] + before[draw] + before[win]
	for from := range c {
		for to := range c[from] {
			c[from][to] /= sum
		}
	}
}

func (c change) before() (b belief) {
	for from, row := range c {
		b[from] = row[loss] + row[draw] + row[win]
	}
	return b
}

func (c change) after() (b belief) {
	for to := range b {
		b[to] = c[loss][to] + c[draw][to] + c[win][to]
	}
	return b
}

// lowered returns the probability that the move changed the result.
func (c change) lowered() float64 { return c[win][draw] + c[win][loss] + c[draw][loss] }
