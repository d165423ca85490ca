package solve

import (
	"context"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// captures values the moment between a mill and its capture. For each position in which one side
// has just closed a mill, it gives that side's result from taking the best stone.
//
// next holds the results after the capture, in rows of the side with the mill, so that taking a
// stone stays in the row. The result is in rows of the side that loses the stone, like the quiet
// moves that it will be compared with.
func (s *solver) captures(ctx context.Context, next values) values {
	before := s.newValues(s.shape(next.won.rowStones, next.won.stones+1))
	defer func() { before.free() }()
	sh := before.won.shape
	if next.doubtful.bits != nil {
		before.doubtful = s.newPlane(sh)
	}
	hasMill := make([]bool, len(sh.rows))
	s.each(ctx, len(sh.rows), func(w *worker, row int) {
		if hasMill[row] = s.board.HasMill(sh.rows[row]); !hasMill[row] {
			return
		}
		w.geometry.load(s.board, sh.rows[row])
		protected := w.protected(sh.columns, s.rules)
		w.anyCapture(before.won.row(row), sh.columns, &protected, next.lost.row(row))
		notLost := w.zeros(sh.words)
		w.anyCapture(notLost, sh.columns, &protected, w.without(sh.fewer.all, next.won.row(row)))
		w.AndNot(before.lost.row(row), sh.all, notLost)
		if next.doubtful.bits != nil {
			sure := w.zeros(sh.words)
			w.anyCapture(sure, sh.columns, &protected, w.without(next.lost.row(row), next.doubtful.row(row)))
			w.AndNot(before.doubtful.row(row), before.won.row(row), sure)
		}
	})
	after := s.transposeValues(ctx, before, func(row int) bool { return hasMill[row] })
	if next.doubtful.bits != nil {
		after.doubtful = s.newPlane(after.won.shape)
		s.transpose(ctx, after.doubtful, sh, func(_ *worker, row int) bitrow.Row { return before.doubtful.row(row) })
	}
	return after
}

// protected returns, for each point, the columns in which a stone there may not be taken.
func (w *worker) protected(c *columns, rules morris.Rules) (nowhere [sector.MaxPoints]bitrow.Row) {
	if rules.TakeFromMills {
		for p := range nowhere {
			nowhere[p] = c.none
		}
		return nowhere
	}
	inMill, loose := w.closers(c), w.zeros(c.words) // the columns with a stone outside mills
	outside := w.scratch(c.words)
	for p, has := range c.has {
		w.AndNot(outside, has, inMill[p])
		w.Or(loose, loose, outside)
	}
	for p := range c.has {
		if !w.geometry.inNoMill(p) {
			w.And(inMill[p], inMill[p], loose)
		}
	}
	return inMill
}

// anyCapture adds to dst the columns where a legal capture leaves one of targets.
func (w *worker) anyCapture(dst bitrow.Row, c *columns, protected *[sector.MaxPoints]bitrow.Row, targets bitrow.Row) {
	switch w.Count(targets) {
	case 0:
	case len(c.fewer.sets): // There is always a stone that may be taken.
		copy(dst, c.all)
	default:
		for p, lift := range c.lift {
			lift.BackwardExcept(dst, targets, protected[p])
		}
	}
}

// captureValues are the result of [solver.captures] for the moves of one sector.
// There are no planes where every capture ends the game, or there is none to make.
type captureValues struct{ values }

// row returns the columns where the best capture wins, and where it does not lose.
func (v captureValues) row(w *worker, c *columns, row int) (wins, notLost bitrow.Row) {
	if v.won.bits == nil {
		return c.all, c.all
	}
	return v.won.row(row), w.without(c.all, v.lost.row(row))
}
