package solve

import (
	"context"

	"example.com/morris/internal/tablebase"
)

// shortcuts are what sweeps of a solved sector can tell a search for barred slides. They have the
// shape of its stored values. A sector that was read back from its table has none.
//
// A win is fragile if, one move after a capture, nothing but a shuttle wins. So is a hold, which is
// a win or a draw, if nothing but a shuttle holds. Any other is robust, and no bar can spoil it.
type shortcuts struct{ robustWins, robustHolds plane }

func (c shortcuts) free() { freePlanes(c.robustWins, c.robustHolds) }

func (c *shortcuts) known() bool { return c.robustWins.bits != nil }

// robust tells, of the positions that get a value one move after a capture, which need no shuttle for it.
func (c *shortcuts) robust(value tablebase.Value) *plane {
	if value == tablebase.Win {
		return &c.robustWins
	}
	return &c.robustHolds
}

// findFragile turns shuttleWon into a solved sector's fragile wins, and shuttleHeld into its fragile holds.
func (s *solver) findFragile(ctx context.Context, st *sectorState) {
	s.each(ctx, len(st.rows), func(w *worker, row int) {
		wins, holds := st.shuttleWon.row(row), st.shuttleHeld.row(row)
		late := st.mirror.late.drawnAt(row, maxQuiet)
		if late == nil {
			late = st.none
		}
		w.geometry.load(s.board, st.rows[row])
		m := rowMoves{worker: w, columns: st.columns}
		m.dropEscapes(wins, w.without(st.all, w.without(st.mirror.lost.row(row), late)))
		w.Or(holds, holds, w.without(wins, st.notLost.row(row)))
		m.dropEscapes(holds, w.without(st.mirror.won.row(row), late))
		st.shuttleWon.counts[row], st.shuttleHeld.counts[row] = int32(w.Count(wins)), int32(w.Count(holds))
	})
}

// prepareForBars adds to a finished pair what the shuttles of later sectors need.
func (s *solver) prepareForBars(ctx context.Context, pair []*sectorState, byOther []values) {
	for i, st := range pair {
		if st.shuttleWon.bits == nil {
			continue
		}
		other := pair[len(pair)-1-i]
		wins, holds := pendingPlane{plane: s.newPlane(other.shape)}, pendingPlane{plane: s.newPlane(other.shape)}
		s.transposeSettled(ctx, &wins, st.shuttleWon)
		s.transposeSettled(ctx, &holds, st.shuttleHeld)
		freePlanes(st.shuttleWon.plane, st.shuttleHeld.plane)
		byOther[len(pair)-1-i].doubtful = s.findDoubtful(ctx, other, byOther[len(pair)-1-i].lost, wins.plane)

		stored := &other.mirror
		s.each(ctx, len(other.rows), func(w *worker, row int) {
			w.AndNot(wins.row(row), stored.won.row(row), wins.row(row))
			w.AndNot(holds.row(row), other.all, holds.row(row))
		})
		stored.shortcuts = shortcuts{wins.plane, holds.plane}
	}
}

// findDoubtful returns all the losses of a sector that a bar on the other side may save: those with
// a quiet move into a fragile win, and those with a capture.
func (s *solver) findDoubtful(ctx context.Context, st *sectorState, lost, fragile plane) plane {
	doubtful := s.newPlane(st.shape)
	s.each(ctx, len(st.rows), func(w *worker, row int) {
		if !s.board.HasMill(st.rows[row]) || w.Count(lost.row(row)) == 0 {
			return // No capture leads here, or none wins.
		}
		w.geometry.load(s.board, st.rows[row])
		m := rowMoves{worker: w, columns: st.columns, flies: st.flies}
		m.anyQuietMove(doubtful.row(row), frontier{fragile.row(row), w.Count(fragile.row(row))})
		m.anyMill(doubtful.row(row), nil, st.all)
	})
	return doubtful
}
