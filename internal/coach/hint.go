package coach

import (
	"example.com/morris"
	"example.com/morris/internal/coach/cause"
	"example.com/morris/internal/coach/reason"
)

// Motive returns a cause for a good move whose reason is slight: the idea by which it
// forces a stone, or else the opponent's that it prevents. It needs no engine.
func Motive(p morris.Position, a Advice) (c cause.Cause, prevents bool) {
	switch a.Reason.Kind {
	case reason.ForcesMill, reason.ShutsIn, reason.Threatens, reason.FlyingThreat, reason.Crossing, reason.Line:
	default:
		return cause.Cause{Idea: cause.None}, false
	}
	if c = cause.Plan(p, a.Move); c.Idea != cause.None {
		return c, false
	}
	return cause.Danger(p, a.Move), true
}
