package tactics_test

import (
	"math/rand/v2"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/tactics"
)

// slowForces tries every move, with none of the short cuts.
func slowForces(p morris.Position, c morris.Color, moves int) bool {
	for _, m := range p.Moves() {
		next := p.After(m)
		if p.Turn() != c {
			if !slowForces(next, c, moves) {
				return false
			}
		} else if next.Count(c.Opponent()) < p.Count(c.Opponent()) || next.Outcome().Result == morris.WinFor(c) || moves > 1 && slowForces(next, c, moves-1) {
			return true
		}
	}
	return p.Turn() != c && !p.Over()
}

func TestMovesToCaptureAgreesWithAPlainSearch(t *testing.T) {
	const deepest = 3
	random, seen := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	for range 300 {
		p := morris.Rules{Variant: morris.Six, Flying: random.IntN(2) == 0, DrawLimit: 12}.Start()
		for left := random.IntN(30); left > 0 && !p.Over(); left-- {
			p = p.After(p.Moves()[random.IntN(len(p.Moves()))])
		}
		c, want := morris.Color(random.IntN(2)), 1
		for want <= deepest && !slowForces(p, c, want) {
			want++
		}
		if got := tactics.MovesToCapture(p, c); got != want && (want <= deepest || got != 0) {
			t.Fatalf("%s: %s captures in %d, want %d", p, c, got, want)
		}
		seen[want]++
	}
	if len(seen) != deepest+1 {
		t.Errorf("the positions had only %v", seen)
	}
}
