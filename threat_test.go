package morris_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
)

func TestThreatsAreWhereTheLegalMovesCloseMills(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range slices.Repeat(everyRuleSet(t), 6) {
		for p, left := rules.Start(), 200; !p.Over() && left > 0; left-- {
			var mills, takeable morris.Set
			moves := p.Moves()
			for _, m := range moves {
				if m.Take != morris.NoPoint {
					mills, takeable = mills|m.To.Set(), takeable|m.Take.Set()
				}
			}
			if got := p.Threats(p.Turn()); got != mills || mills != 0 && p.Takeable() != takeable {
				t.Fatalf("%s: threats on %s to take %s, want %s and %s", p, got, p.Takeable(), mills, takeable)
			}
			p = p.After(moves[random.IntN(len(moves))])
		}
	}
}
