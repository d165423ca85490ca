package solve

import (
	"context"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// solvePlacing values a placing sector, by the other side, in one pass. quiet
// holds the sector after a placement, by its mover.
func (s *solver) solvePlacing(ctx context.Context, sec sector.Sector, quiet values, taken captureValues) values {
	v := newValues(s.byOther(sec))
	sh, placed := v.won.shape, quiet.won.columns
	s.each(ctx, len(sh.rows), func(w *worker, row int) {
		w.geometry.load(s.board, sh.rows[row])
		closers := w.closers(sh.columns)
		quietWins, quietHolds := quiet.lost.row(row), w.without(placed.all, quiet.won.row(row))
		millWins, millHolds := quietWins, quietHolds // With no stone to take, a mill is just a placement.
		if sec.Other > 0 {
			millWins, millHolds = taken.row(w, placed, row)
		}
		holds := w.zeros(sh.words)
		w.anyPlacement(v.won.row(row), placed, &closers, quietWins, millWins)
		w.anyPlacement(holds, placed, &closers, quietHolds, millHolds)
		w.AndNot(v.lost.row(row), sh.all, holds)
	})
	return v
}

// anyPlacement adds to dst the columns that have a quiet placement into
// quietTargets or one that closes a mill into millTargets.
func (w *worker) anyPlacement(dst bitrow.Row, placed *columns, closers *[sector.MaxPoints]bitrow.Row, quietTargets, millTargets bitrow.Row) {
	reached := w.scratch(len(dst))
	for p, lift := range placed.lift {
		clear(reached)
		lift.Forward(reached, quietTargets)
		if w.geometry.partners[p][0] != noMill {
			w.AndNot(reached, reached, closers[p])
			w.Or(dst, dst, reached)
			clear(reached)
			lift.Forward(reached, millTargets)
			w.And(reached, reached, closers[p])
		}
		w.Or(dst, dst, reached)
	}
}
