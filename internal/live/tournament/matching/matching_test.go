package matching

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

type total struct {
	pairs int
	cost  int64
}

// byTrial tries every way to pair the vertices.
func byTrial(costs [][]int64) total {
	best := make([]total, 1<<len(costs))
	for set := 1; set < len(best); set++ {
		a := bits.TrailingZeros(uint(set))
		best[set] = best[set&^(1<<a)]
		for b := a + 1; b < len(costs); b++ {
			if set>>b&1 == 0 || costs[a][b] == Forbidden {
				continue
			}
			rest := best[set&^(1<<a|1<<b)]
			with := total{rest.pairs + 1, rest.cost + costs[a][b]}
			if with.pairs > best[set].pairs || with.pairs == best[set].pairs && with.cost < best[set].cost {
				best[set] = with
			}
		}
	}
	return best[len(best)-1]
}

func randomCosts(random *rand.Rand, n int, density float64, dearest int64) [][]int64 {
	costs := make([][]int64, n)
	for a := range costs {
		costs[a] = make([]int64, n)
		for b := range costs[a] {
			if costs[a][b] = random.Int64N(dearest + 1); random.Float64() > density {
				costs[a][b] = Forbidden
			}
		}
	}
	return costs
}

func TestNoOtherWayMakesMorePairsOrCostsLess(t *testing.T) {
	for seed := range uint64(20_000) {
		random := rand.New(rand.NewPCG(seed, 0))
		costs := randomCosts(random, random.IntN(13), 0.15+random.Float64(), []int64{0, 1, 3, 20, 1 << 50}[seed%5])
		partners := Cheapest(len(costs), func(a, b int) int64 { return costs[a][b] })
		var got total
		for a, b := range partners {
			if b != Unpaired && (a == b || partners[b] != a || costs[min(a, b)][max(a, b)] == Forbidden) {
				t.Fatalf("seed %d: the partners are %v", seed, partners)
			} else if b > a {
				got = total{got.pairs + 1, got.cost + costs[a][b]}
			}
		}
		if want := byTrial(costs); got != want {
			t.Fatalf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
}

func BenchmarkCheapest(b *testing.B) {
	costs := randomCosts(rand.New(rand.NewPCG(1, 0)), 500, 0.95, 1000)
	for b.Loop() {
		Cheapest(len(costs), func(a, b int) int64 { return costs[a][b] })
	}
}
