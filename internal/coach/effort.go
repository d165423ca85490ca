package coach

import (
	"math"
	"slices"
)

// A review searches every position briefly, and spends the rest of its nodes where a grade is in
// doubt. It stops early if none is. docs/measurements.md gives its accuracy.
const (
	shortGame = 64
	deeper    = 4 // Each search of a position is so many times as long as the one before.
	mostNodes = 1_024_000
)

// nextSearch returns the position to search next and for how many nodes, or for none if the grades are final.
func (r *Review) nextSearch() (position int, nodes uint64) {
	// The last comes first: what the engine remembers of it lets it see further from an earlier one.
	for i, e := range slices.Backward(r.evaluations) {
		if e.pending() {
			return i, r.firstNodes
		}
	}
	var best float64
	for i, doubt := range r.doubts() {
		more := deeper * r.evaluations[i].nodes
		if r.evaluations[i].exact() || doubt < r.leastDoubt || more > mostNodes || r.spent+more > r.total {
			continue
		}
		if gain := doubt / math.Sqrt(float64(more)); gain >= best {
			best, position, nodes = gain, i, more
		}
	}
	return position, nodes
}

// doubts returns, for each position, the variances of the flags on the moves before and after it.
func (r *Review) doubts() []float64 {
	doubts := make([]float64, len(r.evaluations))
	for i, t := range r.transitions() {
		variance := t.lowered() * (1 - t.lowered())
		doubts[i] += variance
		doubts[i+1] += variance
	}
	return doubts
}
