package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
)

// hint returns only the part of the best move that the player is to make now:
// the step, or the stone to take.
func (c *computer) hint(in thinkInput) (morris.Move, error) {
	t, err := loadUnfinished(in.Save)
	if err != nil {
		return morris.Move{}, err
	}
	best := c.choose(t, engine.Master, in)
	if _, taking := t.Pending(); taking {
		return morris.Move{Take: best.Take}, nil
	}
	return morris.Move{From: best.From, To: best.To}, nil
}
