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
	data := StageData{Bans: NewFilter(banned, &counts, slices.Chunk(allowed, 1000))}
	in := cursor{rest: data.Bytes()}
	bits, f := 8*len(in.rest), in.stageData().Bans
	for want, entries := range map[bool][]Entry{true: banned, false: allowed} {
		for some := range slices.Chunk(entries, batchSize) {
			if got := f.has(some); want && got != 1<<len(some)-1 || !want && got != 0 {
				t.Fatalf("of %+v it bans %b, want %t for all", some, got, want)
			}
		}
	}
	if float64(bits) > 1.15*entropy {
		t.Errorf("it takes %d bits, and the least is %.0f", bits, entropy)
	}
}

func TestAPositionThatIsBothBannedAndAllowedIsAllowed(t *testing.T) {
	both, banned := Entry{Key: 1}, Entry{Key: 2}
	f := NewFilter([]Entry{both, banned}, &[Bands]int64{1000}, slices.Values([][]Entry{{both}}))
	if f.has([]Entry{both, banned}) != 0b10 {
		t.Error("want only the other one banned")
	}
}

func TestTheEstimate(t *testing.T) {
	s := Policy{SafetySoftCap: 800, PromiseFloor: -100}
	for _, c := range [][3]int32{{-50, -100, -50}, {800, -900, 800}, {880, -900, 810}, {880, 20, 930}, {-1e6, 0, -25600}, {0, 1e6, 25600}} {
		if got := s.estimate(c[0], c[1]); int32(got) != c[2] {
			t.Errorf("a safety of %d and a promise of %d give %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestTheThreshold(t *testing.T) {
	p := Policy{MaxThreshold: 700}
	for best, want := range map[Grade]Grade{Banned: Banned, 0: 0, 699: 699, 800: 700, Won: 700} {
		if got := p.Threshold([]Grade{Banned, best}, nil, []Grade{Banned}); got != want {
			t.Errorf("a best of %d sets the threshold at %d, want %d", best, got, want)
		}
	}
}
