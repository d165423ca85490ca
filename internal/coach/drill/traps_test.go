package drill

import (
	"math/rand/v2"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase/local"
)

func TestATrapIsPreferredToAPlainThreat(t *testing.T) {
	// After d6 f4 d2, every reply to e4 or g4 loses but the block. b4 invites a natural mistake.
	p, err := morris.DefaultRules().ParsePosition(".../.W./.../....B./.../.W./... b 7 8 0")
	if err != nil {
		t.Fatal(err)
	}
	random, picked := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for range 30 {
		m, err := setTrap(local.OpenExtracts(), p, random)
		if err != nil {
			t.Fatal(err)
		}
		picked[m.String()]++
	}
	if picked["b4"] <= picked["e4"]+picked["g4"] || len(picked) < 3 {
		t.Errorf("got %v", picked)
	}
}
