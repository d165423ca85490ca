package morris_test

import (
	"flag"
	"testing"

	"example.com/morris"
)

var deep = flag.Bool("deep", false, "also check the perft counts above 100 million")

// perftCases holds leaf counts from depth 1. They come from independent counters
// that agree with calcitem/Sanmill (nine men's) and farindk/morris (six men's).
var perftCases = []struct {
	rules    morris.Rules
	position string
	nodes    []uint64
}{
	{standard, ".../.../.../....../.../.../... w 9 9 0", []uint64{24, 552, 12144, 255024, 5140800, 99274176, 1873562112}},
	{standard, ".../.../..../.../... w 6 6 0", []uint64{16, 240, 3360, 43680, 531648, 6024960, 65614176, 664986240}},
	{standard, ".../..W/..W/...BW./.BB/WWW/... b 3 4 0", []uint64{15, 211, 2940, 39132, 510624, 6588856}},
	{standard, "WWW/.BB/.../....../.../.../... b 4 5 0", []uint64{21, 387, 6669, 111331, 1825811}},
	{standard, "..W/BBB/BWW/BBW.WB/.W./WBW/... w 0 0 2", []uint64{6, 43, 355, 3172, 29626, 308939, 2875020, 30496086}},
	{standard, "BW./.B./BBB/....W./WBB/.W./WWW w 0 0 0", []uint64{10, 63, 668, 6311, 68328, 712008, 7812445, 77984712}},
	{standard, ".W./.../..B/B..B.W/WBB/.W./WW. w 0 0 0", []uint64{11, 44, 525, 4519, 47134, 548002, 5356596}},
	{noFlying, ".W./.../..B/B..B.W/WBB/.W./WW. w 0 0 0", []uint64{11, 44, 525, 4123, 44148, 327468, 3431139}},
	{standard, "..W/.../.../.W...W/.B./.B./WBW b 0 0 1", []uint64{48, 347, 17361, 137497, 6005545}},
	{noFlying, "..W/.../.../.W...W/.B./.B./WBW b 0 0 1", []uint64{4, 27, 196, 1417, 5874}},
}

func TestPerft(t *testing.T) {
	for _, c := range perftCases {
		p := parse(t, c.rules, c.position)
		for i, want := range c.nodes {
			if want > 100_000_000 && !*deep {
				break
			}
			if got := p.Perft(i + 1); got != want {
				t.Errorf("%s (%s) at depth %d: got %d, want %d", p, p.Rules(), i+1, got, want)
			}
		}
	}
}

func TestPerftAtItsEnds(t *testing.T) {
	if got := standard.Start().Perft(0); got != 1 {
		t.Errorf("depth 0: got %d, want 1", got)
	}
	if got := parse(t, standard, "WW./.../.../W...../.../.B./BB. b 0 0 50").Perft(2); got != 0 {
		t.Errorf("a finished game: got %d, want 0", got)
	}
}

func TestMoveGenerationDoesNotAllocate(t *testing.T) {
	p := parse(t, standard, "..W/.../.../.W...W/.B./.B./WBW b 0 0 1")
	if allocations := testing.AllocsPerRun(10, func() { p.Perft(2) }); allocations != 0 {
		t.Errorf("got %v allocations, want none", allocations)
	}
}

func BenchmarkPerft(b *testing.B) {
	var nodes uint64
	for b.Loop() {
		nodes += standard.Start().Perft(5)
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
