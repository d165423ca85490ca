package engine

import (
	"time"

	"example.com/morris"
)

// benchSearches cover each phase and rule set, at depths that give them similar shares.
var benchSearches = [...]struct {
	position string
	flying   bool
	depth    int
}{
	{".../.../.../....../.../.../... w 9 9 0", true, 8},
	{".../.W./.../.B..W./.W./.B./... b 6 7 0", true, 9},
	{".../..W/..W/...BW./.BB/WWW/... b 3 4 0", true, 10},
	{"..W/BBB/BWW/BBW.WB/.W./WBW/... w 0 0 2", true, 16},
	{"BW./.B./BBB/....W./WBB/.W./WWW w 0 0 0", true, 14},
	{".W./.../..B/B..B.W/WBB/.W./WW. w 0 0 0", false, 14},
	{"W.W/.W./.B./W...BW/..W/B../.W. w 0 0 20", true, 7},
	{".../.W./B.../.../... w 5 5 0", true, 11},
	{"WB./.W./B.WB/.B./W.W w 0 0 0", false, 16},
}

// Bench runs a fixed set of searches at Master's level. Its node count changes
// with any change to the search or the knowledge, and with nothing else: not with
// the machine, and not as WebAssembly.
func Bench(k *Knowledge) (nodes uint64, took time.Duration) {
	benchOnce(k) // decodes the blocks of the small tables, which is not what is timed
	return benchOnce(k)
}

func benchOnce(k *Knowledge) (nodes uint64, took time.Duration) {
	e := New(1)
	e.Learn(k.For)
	for _, s := range benchSearches {
		p, err := morris.Rules{Flying: s.flying, DrawLimit: morris.DefaultDrawLimit}.ParsePosition(s.position)
		if err != nil {
			panic(err) // a test reads the same positions
		}
		result := e.Play(p, Master, Limits{Depth: s.depth})
		nodes, took = nodes+result.Nodes, took+result.Time
	}
	return nodes, took
}
