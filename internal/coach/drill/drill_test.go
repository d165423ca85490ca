package drill_test

import (
	"math/rand/v2"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/drill"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

// only returns just the extracts that a drill says it needs.
func only(t *testing.T, d drill.Drill) *tablebase.Tables {
	t.Helper()
	var packs []tablebase.Source
	for _, name := range tablebase.ExtractsFor(d.Sample) {
		data, _ := local.Extracts.ReadFile(name)
		pack, err := tablebase.ReadPack(data)
		if err != nil {
			t.Fatal(err)
		}
		packs = append(packs, pack)
	}
	return tablebase.OfExtracts(packs...)
}

func TestBestPlayFinishesEveryDrillAndTheWorstMoveSlips(t *testing.T) {
	for _, d := range drill.All() {
		t.Run(d.Name, func(t *testing.T) {
			tables, random := only(t, d), rand.New(rand.NewPCG(1, 1))
			g, err := d.Set(tables, random)
			if err != nil {
				t.Fatal(err)
			}
			set, you, slips := g.Len(), g.Position().Turn(), 0
			answer := func(g *morris.Game, m morris.Move) drill.Answer {
				if err := g.Play(m); err != nil {
					t.Fatal(err)
				}
				a, err := d.Answer(tables, g, set, random)
				if err != nil {
					t.Fatal(err)
				}
				return a
			}
			for left := d.Left(g, set); left != 0; left = d.Left(g, set) {
				ranked, err := tables.Rank(g.Position())
				if err != nil || ranked[0].Value < d.Goal.Value() {
					t.Fatalf("%s: got %v with error %v", g.Position(), ranked, err)
				}
				if worst := ranked[len(ranked)-1]; worst.Value < d.Goal.Value() {
					if slips++; answer(g.Until(g.Len()), worst.Move) != (drill.Answer{Value: worst.Value}) {
						t.Fatalf("%s: %s does not slip", g.Position(), worst.Move)
					}
				}
				if a := answer(g, ranked[0].Move); a.Reply != (morris.Move{}) {
					_ = g.Play(a.Reply)
				} else if d.Left(g, set) != 0 {
					t.Fatalf("%s: no reply", g.Position())
				}
				if left == drill.Open && g.Over() && g.Outcome().Result != morris.WinFor(you) {
					t.Errorf("it ends in %v", g.Outcome())
				}
			}
			if slips == 0 {
				t.Errorf("nothing could go wrong in %v", g.Moves())
			}
		})
	}
}
