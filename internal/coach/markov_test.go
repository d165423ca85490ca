package coach

import (
	"math"
	"math/rand/v2"
	"testing"
)

// slowHindsight adds up every sequence of values that a game could have had.
func slowHindsight(first belief, links []link) []change {
	changes := make([]change, len(links))
	var follow func(values []int, odds float64) // values are for the side to move
	follow = func(values []int, odds float64) {
		i := len(values) - 1
		if i == len(links) {
			for n := range links {
				changes[n][values[n]][win-values[n+1]] += odds
			}
			return
		}
		for next, evidence := range links[i].evidence {
			follow(append(values, next), odds*links[i].weight(values[i], win-next)*evidence)
		}
	}
	for value, evidence := range first {
		follow([]int{value}, evidence)
	}
	for i := range changes {
		changes[i].normalise()
	}
	return changes
}

func TestHindsightEqualsEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	evidence := func() belief { return belief{random.Float64(), random.Float64(), random.Float64()} }
	for range 100 {
		first, links := evidence(), make([]link, random.IntN(7))
		for i := range links {
			links[i] = link{evidence(), random.Float64() * float64(random.IntN(2))}
		}
		got, want := hindsight(first, links), slowHindsight(first, links)
		for i := range want {
			for pair := range 9 {
				if !(math.Abs(got[i][pair/3][pair%3]-want[i][pair/3][pair%3]) < 1e-9) {
					t.Fatalf("move %d of %v: got %v, want %v", i, links, got[i], want[i])
				}
			}
		}
	}
}
