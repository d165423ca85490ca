package solve

import (
	"context"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// placements values a sector's best placements, by the other side, in one pass. quiet
// holds the sector after a placement, by its mover.
func (s *solver) placements(ctx context.Context, sec sector.Sector, quiet values, captured captureValues) values {
	v := s.newValues(s.byOther(sec))
	sh, placed := v.won.shape, quiet.won.columns
	s.each(ctx, len(sh.rows), func(w *worker, row int) {
		w.geometry.load(s.board, sh.rows[row])
		inMill := w.closers(placed)
		quietWins, quietHolds := quiet.lost.row(row), w.without(placed.all, quiet.won.row(row))
		millWins, millHolds := captured.row(w, placed, row)
		notLost := w.zeros(sh.words)
		w.anyPlacement(v.won.row(row), placed, &inMill, quietWins, millWins)
		w.anyPlacement(notLost, placed, &inMill, quietHolds, millHolds)
		w.AndNot(v.lost.row(row), sh.all, notLost)
	})
	return v
}

// anyPlacement adds to dst the columns that have a quiet placement into
// quietTargets or one that closes a mill into millTargets.
func (w *worker) anyPlacement(dst bitrow.Row, placed *columns, inMill *[sector.MaxPoints]bitrow.Row, quietTargets, millTargets bitrow.Row) {
	either := w.scratch(placed.words)
	for p, lift := range placed.lift {
		targets := quietTargets
		if !w.geometry.inNoMill(p) {
			targets = either
			w.Select(targets, inMill[p], millTargets, quietTargets)
		}
		lift.Forward(dst, targets)
	}
}
