package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/reason"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
)

// hint advises only the part of the best move that the player is to make now:
// the step, or the stone to take.
func (c *computer) hint(in thinkInput) (advice, error) {
	s, err := loadUnfinished(in.Save)
	if err != nil {
		return advice{}, err
	}
	p := s.Position()
	chosen, err := c.choose(s, player.Name(engine.Master.String()), in)
	if err != nil {
		return advice{}, err
	}
	best := coach.Advise(p, chosen.PV)
	if _, taking := s.Pending(); !taking {
		best.Move.Take = morris.NoPoint
		return adviceOf(best), nil
	}
	captures := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return !s.Allows(m) })
	best.Reason, best.Move = reason.Over(p, best.Move, captures...), morris.Move{Take: best.Move.Take}
	return adviceOf(best), nil
}
