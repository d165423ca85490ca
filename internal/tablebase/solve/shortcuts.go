package solve

import "context"

// shortcuts are what sweeps of a solved sector can tell a search for barred slides. Their rows are
// the other side's stones. A sector that was read back from its table has none.
//
// A win is fragile if, one move after a capture, nothing but a shuttle wins. Any other is robust.
type shortcuts struct {
	robust   plane
	slippery plane // the losses with a quiet move into a fragile win
}

func (c shortcuts) free() { freePlanes(c.robust, c.slippery) }

// prepareForBars adds to a solved pair what the shuttles of later sectors need.
func (s *solver) prepareForBars(ctx context.Context, pair []*sectorState, byOther []values) {
	for i, st := range pair {
		if other := len(pair) - 1 - i; st.shuttleWon.bits != nil {
			fragile := s.findFragile(ctx, st)
			st.mirror.shortcuts.slippery, byOther[other].doubtful = s.findDoubtful(ctx, pair[other], byOther[other].lost, fragile)
			s.each(ctx, len(st.rows), func(w *worker, row int) { w.AndNot(fragile.row(row), st.won.row(row), fragile.row(row)) })
			pair[other].mirror.shortcuts.robust = fragile.plane
		}
	}
}

// findFragile returns a sector's fragile wins, in the place of shuttleWon.
func (s *solver) findFragile(ctx context.Context, st *sectorState) countedPlane {
	fragile := st.shuttleWon
	s.each(ctx, len(st.rows), func(w *worker, row int) {
		if fragile.counts[row] == 0 {
			return
		}
		w.geometry.load(s.board, st.rows[row])
		refuted := w.without(st.all, st.mirror.lost.row(row))
		if late := st.mirror.late.drawnAt(row, maxQuiet); late != nil {
			w.Or(refuted, refuted, late)
		}
		m := rowMoves{worker: w, columns: st.columns}
		m.dropEscapes(fragile.row(row), refuted)
		fragile.counts[row] = int32(w.Count(fragile.row(row)))
	})
	return fragile
}

// findDoubtful returns a sector's slippery losses, and all that a bar on the other side may save:
// those, and the ones with a capture.
func (s *solver) findDoubtful(ctx context.Context, st *sectorState, lost plane, fragile countedPlane) (slippery, doubtful plane) {
	targets := pendingPlane{plane: s.newPlane(st.shape)}
	s.transposeSettled(ctx, &targets, fragile)
	slippery, doubtful = s.newPlane(st.shape), targets.plane
	s.each(ctx, len(st.rows), func(w *worker, row int) {
		if !s.board.HasMill(st.rows[row]) || w.Count(lost.row(row)) == 0 {
			return // No capture leads here, or none wins.
		}
		w.geometry.load(s.board, st.rows[row])
		m := rowMoves{worker: w, columns: st.columns, flies: st.flies}
		m.anyQuietMove(slippery.row(row), frontier{targets.row(row), w.Count(targets.row(row))})
		copy(doubtful.row(row), slippery.row(row))
		m.anyMill(doubtful.row(row), nil, st.all)
	})
	return slippery, doubtful
}
