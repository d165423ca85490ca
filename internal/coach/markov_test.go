package coach

import (
	"math"
	"math/rand/v2"
	"testing"
)

// byEnumeration adds up every sequence of values that a game could have had.
func byEnumeration(first distribution, observations []observation) []transition {
	transitions := make([]transition, len(observations))
	var follow func(values []int, odds float64) // values are for the side to move
	follow = func(values []int, odds float64) {
		i := len(values) - 1
		if i == len(observations) {
			for n := range observations {
				transitions[n][values[n]][win-values[n+1]] += odds
			}
			return
		}
		for next, evidence := range observations[i].evidence {
			follow(append(values, next), odds*observations[i].weight(values[i], win-next)*evidence)
		}
	}
	for value, evidence := range first {
		follow([]int{value}, evidence)
	}
	for i := range transitions {
		transitions[i].normalise()
	}
	return transitions
}

func TestForwardBackwardEqualsEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	evidence := func() distribution { return distribution{random.Float64(), random.Float64(), random.Float64()} }
	for range 100 {
		first, observations := evidence(), make([]observation, random.IntN(7))
		for i := range observations {
			observations[i] = observation{evidence(), random.Float64() * float64(random.IntN(2))}
		}
		got, want := forwardBackward(first, observations), byEnumeration(first, observations)
		for i := range want {
			for pair := range 9 {
				if !(math.Abs(got[i][pair/3][pair%3]-want[i][pair/3][pair%3]) < 1e-9) {
					t.Fatalf("move %d of %v: got %v, want %v", i, observations, got[i], want[i])
				}
			}
		}
	}
}
