package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
)

func (c *computer) hint(in thinkInput) (advice, error) {
	chosen, err := c.choose(player.Name(engine.Master.String()), in)
	if err != nil {
		return advice{}, err
	}
	return hintOf(in.Save, coach.Advise(in.Save.Position(), chosen.PV)), nil
}

// hintOf advises only the part of the best move that the player is to make now:
// the step, or the stone to take.
func hintOf(s unfinished, best coach.Advice) advice {
	p := s.Position()
	if _, taking := s.Pending(); !taking {
		hint := withCause(p, best)
		hint.Move.Take = morris.NoPoint
		return hint
	}
	captures := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return !s.Allows(m) })
	best.Effect, best.Move = effect.Distinguishing(p, best.Move, captures...), morris.Move{Take: best.Move.Take}
	return adviceOf(best)
}
