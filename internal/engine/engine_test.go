package engine

import (
	"testing"

	"example.com/morris"
)

func TestEveryLevelPlaysLegalGames(t *testing.T) {
	e := New(1)
	for level := Easy; level <= Master; level++ {
		for _, r := range ruleSets() {
			for p := r.Start(); !p.Over(); {
				result := e.Play(p, level, Limits{Nodes: 300})
				end := p
				for _, m := range result.PV {
					var err error
					if end, err = end.Play(m); err != nil {
						t.Fatalf("level %v in %v: %v", level, p, err)
					}
				}
				p = p.After(result.PV[0])
			}
		}
	}
}

func ruleSets() []morris.Rules {
	var all []morris.Rules
	for _, v := range []morris.Variant{morris.Nine, morris.Six} {
		for _, flying := range []bool{true, false} {
			all = append(all, morris.Rules{Variant: v, Flying: flying, DrawLimit: morris.DefaultDrawLimit})
		}
	}
	return all
}
