package morris_test

import (
	"flag"
	"testing"

	"example.com/morris"
)

const deepFrom = 10_000_000

var deep = flag.Bool("deep", false, "also check the perft counts above 10 million")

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
			if want > deepFrom && !*deep {
				break
			}
			if got := p.Perft(i + 1); got != want {
				t.Errorf("%s (%s) at depth %d: got %d, want %d", p, p.Rules(), i+1, got, want)
			}
		}
	}
}

// familyCases are counted from the end of their moves, which set up Morabaraba's barred slides. They
// come from two plain counters, one of which agrees with Sanmill on twelve men's and Lasker.
var familyCases = []struct {
	rules, position, moves string
	depth                  int
	nodes                  uint64
}{
	{"twelve-fly-50", ".../.../.../....../.../.../... w 12 12 0", "", 5, 5150880},
	{"twelve-fly-50", ".../.../.../....../.../.../... w 12 12 0", "", 6, 99862272},
	{"lasker-fly-50", ".../.../.../....../.../.../... w 10 10 0", "", 3, 13552},
	{"lasker-fly-50", ".../.../.../....../.../.../... w 10 10 0", "", 4, 319176},
	{"lasker-fly-50", ".../.../.../....../.../.../... w 10 10 0", "", 5, 7911352},
	{"lasker-fly-50", ".../.../.../....../.../.../... w 10 10 0", "", 6, 188926776},
	{"twelve-fly-50", "W../BWW/WB./BWW.B./WBW/BWB/WB. b 2 3 0", "e4 g4 e5 d7", 3, 154},
	{"twelve-fly-50", "BBB/BWW/.../WBWWB./BW./BWB/BW. b 0 0 2", "b6-c5 d6-b6 f4-g4 e4-e3", 3, 655},
	{"twelve-fly-50", ".WB/WB./BBW/BBWWWW/B.B/BWB/WBW b 0 0 2", "d6-f6 d7-d6 g7-d7 g4-g7", 3, 1392},
	{"twelve-nofly-50", "WWW/.../..B/W..B.W/.WB/B../W.W w 0 0 1", "d3-c3 e4-f4 c3-c4 f4-e4xc4", 3, 855},
	{"twelve-nofly-50", ".BB/B../WWW/W.WB.B/WWW/..B/BBB w 0 0 0", "a4-a7 f2-f4xa7 d3-d2 b6-a7xd2", 3, 799},
	{"twelve-nofly-50", ".WB/.BW/.BW/B.WWBW/BWB/..B/WBW w 3 3 0", "d2 b6 c5 b4", 3, 12},
	{"morabaraba-fly-50", "..B/.W./BBB/...WBB/W../WWW/WWB w 0 0 0", "c3-d3xf4 g7-f6 f2-e3 f6-g7xe3 d3-c3xg4 g7-d7", 3, 1095},
	{"morabaraba-fly-50", "BW./WWW/BBB/BBW.../.../.../BBB w 0 0 0", "f6-g7 g1-f2 g7-f6xf2 d1-g1", 3, 215},
	{"morabaraba-fly-50", "BW./BBW/WWB/WWB.../.BW/BWB/WB. w 3 3 0", "g1 f4 c3 g4", 3, 10},
	{"morabaraba-fly-50", ".WB/W.W/W../....WW/.W./.WB/WBW b 0 0 14", "f2-e4 d2-b2 e4-d2 f6-e5", 2, 838},
	{"morabaraba-fly-50", ".../.../.../....../.../.../... w 12 12 0", "a4 c5 d2", 3, 8208},
	{"morabaraba-nofly-50", "BBW/..W/.WW/BBBWWW/..W/..W/B.. w 0 0 0", "g4-g1xd7 a7-b6 g7-g4xb6 c4-c5 f6-g7xb4 a1-d1", 3, 518},
	{"morabaraba-nofly-50", "..B/.../.BB/BW.B.B/.WB/.WW/.WB w 0 0 0", "b4-b2xd5 g7-f6 b2-c3 g4-g7xf2", 3, 528},
	{"morabaraba-nofly-50", "B.W/W.B/WBW/WBBBWB/B.W/.../WWB w 3 3 0", "b2 d2 f2 d3", 3, 0},
	{"morabaraba-nofly-50", "..B/WB./B.W/.B..BB/.W./..W/.W. b 0 0 4", "b4-b2 f2-d2xg7 d6-d7 e5-d5", 3, 1400},
	{"morabaraba-nofly-50", "B../.../WB./....../.BW/.W./... b 0 0 15", "d5-d6 d2-d1 d3-c3 e3-e4", 3, 0},
	{"lasker-fly-50", "..B/.B./WWW/.WBB.B/WWW/.../..B w 2 2 0", "f4 f2 b2 d6-d7", 3, 777},
	{"lasker-fly-50", ".../WWW/BB./BW.B../..B/W.B/.W. w 0 0 9", "f6-f4 e3-d3 f4-f6xa4 e4-e5xd1", 3, 295},
	{"lasker-fly-50", "..W/WWW/.W./.B.BBB/B../.../... b 0 0 1", "e4-e5 g7-d7xe5 b4-c4 d7-g7", 3, 1395},
	{"lasker-nofly-50", ".../B.W/BB./.BWBW./BBB/B.W/..W w 3 0 0", "e5 b4-a4 b4 d3-d2", 3, 1655},
	{"lasker-nofly-50", "..W/..W/.../....../B.B/.../W.. b 7 8 0", "d3xa1 d7 a1 a7xa1", 3, 8869},
	{"lasker-nofly-50", ".../.../.../....../.../.../... w 10 10 0", "g4 a4 d5", 3, 15026},
	{"lasker-fly-50", "WW./.../.../....../.B./B../BB. w 1 0 0", "", 3, 30474},
	{"lasker-nofly-50", "WW./.../.../....../.B./B../BB. w 1 0 0", "", 3, 1128},
}

func TestPerftOfTheOtherGames(t *testing.T) {
	for _, c := range familyCases {
		if c.nodes > deepFrom && !*deep {
			continue
		}
		p := play(t, parse(t, must(morris.ParseRules(c.rules)), c.position), c.moves)
		if got := p.Perft(c.depth); got != c.nodes {
			t.Errorf("%s (%s) at depth %d: got %d, want %d", p, p.Rules(), c.depth, got, c.nodes)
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
