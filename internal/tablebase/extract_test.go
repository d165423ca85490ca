package tablebase_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

func TestBuiltInExtractsAreSound(t *testing.T) {
	for i, e := range tablebase.Extracts() {
		data, _ := local.Extracts.ReadFile(e.Name)
		pack, err := tablebase.ReadPack(data)
		if err != nil || e.Check(pack) != nil {
			t.Fatalf("%s: %v", e.Name, err)
		}
		if other := tablebase.Extracts()[max(i-1, 1-i)]; other.Check(pack) == nil {
			t.Errorf("%s passes as %s", e.Name, other.Name)
		}
		data[len(data)-9]++
		if e.Check(pack) == nil {
			t.Errorf("%s passes when damaged", e.Name)
		}
	}
}

func TestExtractsAreNamedExactlyWhereTheyRankEveryMove(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 6 {
		for p := morris.DefaultRules().Start(); !p.Over(); p = p.After(p.Moves()[random.IntN(len(p.Moves()))]) {
			names := tablebase.ExtractsFor(p)
			ranked, err := local.OpenExtracts().Rank(p)
			known := !slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool { return r.Value == tablebase.Unknown })
			// A game that the limit is about to end needs no table, and the last placement leads into one.
			if err != nil || len(names) > 0 && !known || known && len(names) == 0 && p.Quiet() < 49 && p.Hand(p.Turn()) == 0 {
				t.Fatalf("%s needs %v, and is ranked %v with error %v", p, names, ranked, err)
			}
			seen[strings.Join(names, " ")] = true
		}
	}
	if len(seen) < 4 {
		t.Errorf("the games needed only %v", seen)
	}
}
