package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/tactics"
)

// PlanOrDanger says more about a good move whose effect is minor. It returns the idea by
// which the move forces a capture, or else the opponent's idea that the move prevents.
func PlanOrDanger(p morris.Position, a Advice) (c mistake.Cause, prevents bool) {
	minor := []effect.Kind{effect.ForcesMill, effect.ShutsIn, effect.Threatens, effect.FlyingThreat, effect.Crossing, effect.None}
	if !slices.Contains(minor, a.Effect.Kind) {
		return mistake.Cause{Code: mistake.None}, false
	}
	win := tactics.ForcedWin(p, among([]morris.Move{a.Move}))
	losesNoStone := win.End().Count(p.Turn()) == p.Count(p.Turn())
	if plan := mistake.OfLine(win); plan.Code != mistake.None && plan.Code != mistake.Plain && losesNoStone {
		return plan, false
	}
	return danger(p, a.Move), true
}

// danger returns the idea by which the opponent would force a capture after at least a third
// of the moves, provided that it can force none after m.
func danger(p morris.Position, m morris.Move) mistake.Cause {
	if tactics.MovesToCapture(p.After(m), p.Turn().Opponent()) == 0 {
		counts, moves := map[mistake.Cause]int{}, p.Moves()
		for _, other := range moves {
			c := mistake.OfLine(tactics.ForcedWin(p.After(other), tactics.AnyMove))
			if counts[c]++; c.Code != mistake.None && 3*counts[c] >= len(moves) {
				return c
			}
		}
	}
	return mistake.Cause{Code: mistake.None}
}
