package strategy

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAFilterIsExactAndNearTheLeastSize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var banned, allowed []Entry
	var counts [Bands]int64
	var entropy float64
	for band, share := range []float64{0.9, 0.3, 0.05, 0.004, 0} {
		const positions = 100_000
		for range positions {
			if e := (Entry{Key(random.Uint64() >> 16), uint8(band)}); random.Float64() < share {
				banned = append(banned, e, e)
			} else {
				allowed, counts[band] = append(allowed, e), counts[band]+2
			}
		}
		if share > 0 && share < 0.5 {
			entropy -= positions * (share*math.Log2(share) + (1-share)*math.Log2(1-share))
		} else if share > 0 {
			entropy += positions // Nothing is made of a band that is mostly banned.
		}
	}
	plan := Plan{Bans: NewFilter(banned, &counts, slices.Values(allowed))}
	in := cursor{rest: plan.Bytes()}
	bits, f := 8*len(in.rest), in.plan().Bans
	for want, entries := range map[bool][]Entry{true: banned, false: allowed} {
		for _, e := range entries {
			if depth := f.depths[e.Band]; (depth > 0 && f.has(e.Key, depth)) != want {
				t.Fatalf("%+v: want banned to be %t", e, want)
			}
		}
	}
	if float64(bits) > 1.15*entropy {
		t.Errorf("it takes %d bits, and the least is %.0f", bits, entropy)
	}
}

func TestTheBar(t *testing.T) {
	p := Policy{Free: 700, Slack: 100, Floor: 50, Sure: 500}
	for best, want := range map[Grade]Grade{Banned: Banned, 0: 0, 120: 50, 499: 399, 500: 500, 800: 700, Won: 700} {
		if got := p.Bar(best); got != want {
			t.Errorf("a best of %d sets the bar at %d, want %d", best, got, want)
		}
	}
}
