package coach_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
)

func TestPlanOrDanger(t *testing.T) {
	const whiteForks, blackFacesFork = ".../.W./.B./....W./.../.../B.. w 7 7 0", ".../.W./.B./....W./.../.../... b 7 8 0"
	for _, c := range []struct {
		position, move string
		effect         effect.Kind
		want           mistake.CauseCode
		prevents       bool
	}{
		{whiteForks, "f6", effect.Threatens, "twoThreats", false},
		{whiteForks, "f6", effect.TwoThreats, mistake.None, false}, // The effect says enough.
		{whiteForks, "g1", effect.None, mistake.None, true},
		{blackFacesFork, "f6", effect.None, "twoThreats", true},
		{blackFacesFork, "a1", effect.None, mistake.None, true},
	} {
		p, moves := movesIn(t, c.position, c.move)
		got, prevents := coach.PlanOrDanger(p, coach.Advice{Move: moves[0], Effect: effect.Effect{Kind: c.effect}})
		if got.Code != c.want || got.Side != morris.White || prevents != c.prevents {
			t.Errorf("%+v: got %+v and %t", c, got, prevents)
		}
	}
}
