package engine

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

func ruleSets() []morris.Rules {
	var all []morris.Rules
	for _, v := range morris.Variants() {
		for _, flying := range []bool{true, false} {
			all = append(all, morris.Rules{Variant: v, Flying: flying, DrawLimit: morris.DefaultDrawLimit})
		}
		all = append(all, morris.Rules{Variant: v, Flying: true, TakeFromMills: true, DrawLimit: 30})
	}
	return all
}

// randomPositions yields every position of some random games in each rule set.
// The players like mills, so that the games reach their endgames.
func randomPositions(games int) iter.Seq[morris.Position] {
	return func(yield func(morris.Position) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, r := range slices.Repeat(ruleSets(), games) {
			for p := r.Start(); ; {
				if !yield(p) {
					return
				}
				moves := p.Moves()
				if len(moves) == 0 {
					break
				}
				if closing := mills(p); len(closing) > 0 && random.IntN(2) == 0 {
					moves = closing
				}
				p = p.After(moves[random.IntN(len(moves))])
			}
		}
	}
}

func mills(p morris.Position) []morris.Move {
	return slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return m.Take == morris.NoPoint })
}

func sorted(moves []morris.Move) []morris.Move {
	return slices.SortedFunc(slices.Values(moves), func(a, b morris.Move) int { return strings.Compare(a.String(), b.String()) })
}

func TestBoardFollowsTheRules(t *testing.T) {
	e, barred := New(1), 0
	for p := range randomPositions(20) {
		if p.Barred(p.Turn()) != (morris.Move{}) {
			barred++
		}
		b := boardOf(p)
		e.begin(p, Easy, Limits{})
		for _, m := range p.Moves() {
			next := p.After(m)
			score, over := e.enter(b.after(m), 1)
			if outcome := next.Outcome(); over != next.Over() || (score < 0) != (outcome.Result == morris.WinFor(p.Turn())) {
				t.Fatalf("%v, in %v: the score after %v is %v, and over is %t", p, p.Rules(), m, score, over)
			}
			if want := next.Barred(p.Turn()); !over && e.stack[2].barred != (barredSlide{bit(want.From), bit(want.To)}) {
				t.Fatalf("%v: the barred slide after %v is %v, want %v", p, m, e.stack[2].barred, want)
			}
		}
		if p.Over() {
			continue
		}
		for millsOnly, want := range map[bool][]morris.Move{false: p.Moves(), true: mills(p)} {
			var got []morris.Move
			for _, c := range e.generate(b, 0, millsOnly) {
				got = append(got, c.move)
				if b.after(c.move) != boardOf(p.After(c.move)) {
					t.Fatalf("%v: wrong board after %v", p, c.move)
				}
			}
			if !slices.Equal(sorted(got), sorted(want)) {
				t.Fatalf("%v: moves %v, want %v", p, got, want)
			}
		}
		for _, c := range []morris.Color{morris.White, morris.Black} {
			if got := e.rules.threats(p.Stones(c), p.Hand(c), p.Empty()); got != p.Threats(c) && p.Barred(c) == (morris.Move{}) {
				t.Fatalf("%v: %v threatens %v, want %v", p, c, got, p.Threats(c))
			}
		}
	}
	if barred == 0 {
		t.Error("no position had a barred slide")
	}
}
