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

func TestBestPlayFinishesEveryDrillAndTheWorstMoveFails(t *testing.T) {
	for _, d := range drill.All() {
		t.Run(d.Name, func(t *testing.T) {
			tables, random := only(t, d), rand.New(rand.NewPCG(1, 1))
			g, err := d.Start(tables, random)
			if err != nil {
				t.Fatal(err)
			}
			start, you, wrong := g.Len(), g.Position().Turn(), 0
			answer := func(g *morris.Game, m morris.Move) drill.Answer {
				if err := g.Play(m); err != nil {
					t.Fatal(err)
				}
				a, err := d.Answer(tables, g, start, random)
				if err != nil {
					t.Fatal(err)
				}
				return a
			}
			for left := d.Left(g, start); left != 0; left = d.Left(g, start) {
				ranked, err := tables.Rank(g.Position())
				if err != nil || ranked[0].Value < d.Goal.Value() {
					t.Fatalf("%s: got %v with error %v", g.Position(), ranked, err)
				}
				if worst := ranked[len(ranked)-1]; worst.Value < d.Goal.Value() {
					if wrong++; answer(g.Until(g.Len()), worst.Move) != (drill.Answer{Value: worst.Value}) {
						t.Fatalf("%s: %s is not refused", g.Position(), worst.Move)
					}
				}
				if a := answer(g, ranked[0].Move); a.Reply != (morris.Move{}) {
					_ = g.Play(a.Reply)
				} else if d.Left(g, start) != 0 {
					t.Fatalf("%s: no reply", g.Position())
				}
				if left == drill.UntilGameEnds && g.Over() && g.Outcome().Result != morris.WinFor(you) {
					t.Errorf("it ends in %v", g.Outcome())
				}
			}
			if wrong == 0 {
				t.Errorf("nothing could go wrong in %v", g.Moves())
			}
		})
	}
}
