package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/reason"
	"example.com/morris/internal/engine"
)

// hint advises only the part of the best move that the player is to make now:
// the step, or the stone to take.
func (c *computer) hint(in thinkInput) (advice, error) {
	t, err := loadUnfinished(in.Save)
	if err != nil {
		return advice{}, err
	}
	p := t.Position()
	best := coach.Advise(p, c.choose(t, engine.Master, in).PV)
	step, taking := t.Pending()
	if !taking {
		best.Move.Take = morris.NoPoint
		return adviceOf(best), nil
	}
	captures := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return m.From != step.From || m.To != step.To })
	best.Reason, best.Move = reason.Over(p, best.Move, captures...), morris.Move{Take: best.Move.Take}
	return adviceOf(best), nil
}
