package solve

import (
	"context"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// captures values the moment between a mill and its capture: for each position
// in which one side has just closed a mill, that side's result from taking the
// best stone. next holds the results after the capture, by the other side (that
// is, in rows of the side with the mill), where taking a stone stays in the row.
//
// The result has rows of the side that loses the stone, like the quiet moves
// that it is to be weighed against.
func (s *solver) captures(ctx context.Context, next values) values {
	before := newValues(s.shape(next.won.rowStones, next.won.stones+1))
	defer before.free()
	sh := before.won.shape
	hasMill := make([]bool, len(sh.rows))
	s.each(ctx, len(sh.rows), func(w *worker, row int) {
		if hasMill[row] = s.board.Set(sh.rows[row]).InMills() != 0; !hasMill[row] {
			return
		}
		w.geometry.load(s.board, sh.rows[row])
		t := w.newTaker(sh.columns)
		t.anyCapture(before.won.row(row), next.lost.row(row))
		holds := w.zeros(sh.words)
		t.anyCapture(holds, w.without(sh.fewer.all, next.won.row(row)))
		w.AndNot(before.lost.row(row), sh.all, holds)
	})
	return s.turnValues(ctx, before, func(row int) bool { return hasMill[row] })
}

// A taker takes stones from every column of a row at once.
type taker struct {
	*worker
	*columns
	closers [sector.MaxPoints]bitrow.Row
	loose   bitrow.Row // the columns with a stone outside mills
}

func (w *worker) newTaker(c *columns) taker {
	t := taker{w, c, w.closers(c.fewer), w.zeros(c.words)}
	for p, lift := range c.lift {
		lift.Backward(t.loose, w.without(c.fewer.all, t.closers[p]))
	}
	return t
}

// anyCapture sets the empty row dst to the columns where a legal capture leaves
// one of targets.
func (t *taker) anyCapture(dst, targets bitrow.Row) {
	if t.Count(targets) == 0 {
		return
	}
	for _, lift := range t.lift {
		lift.Backward(dst, targets)
	}
	t.AndNot(dst, dst, t.loose) // Any stone may go where all are in mills.
	unprotected := t.scratch(t.fewer.words)
	for p, lift := range t.lift {
		t.AndNot(unprotected, targets, t.closers[p])
		lift.Backward(dst, unprotected)
	}
}

// captureValues are the result of [solver.captures] for the moves of one sector.
// There are no planes where every capture ends the game.
type captureValues struct {
	values
	endsGame bool
}

// row returns the columns where the best capture wins, and where it does not lose.
func (v captureValues) row(w *worker, c *columns, row int) (wins, holds bitrow.Row) {
	if v.endsGame {
		return c.all, c.all
	}
	return v.won.row(row), w.without(c.all, v.lost.row(row))
}
