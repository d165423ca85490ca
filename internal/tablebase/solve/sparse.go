package solve

import (
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A round is sparse if the round before settled under one position in sparseShare. Tuned on nine
// men's sectors of 11 stones.
const sparseShare = 400

// sparseRound is [solver.denseRound] for the many late rounds. It visits each pending position,
// and so reads only the parts of the planes that it needs.
func (s *solver) sparseRound(w *worker, st *sectorState, row, plies int) (won, lost bitrow.Row) {
	if !st.pendingLost.filled[row] && !st.pendingWon.filled[row] {
		return nil, nil
	}
	w.geometry.load(s.board, st.rows[row])
	m, open := rowMoves{worker: w, columns: st.columns}, st.open.row(row)
	record := func(from pendingPlane, to plane, value tablebase.Value) []uint32 {
		pending, known := from.row(row), to.row(row)
		columns := w.list(pending)
		for _, column := range columns {
			pending.Unset(column)
			known.Set(column)
		}
		st.noteDistance(row, columns, value, plies-1)
		return columns
	}
	if st.pendingLost.filled[row] {
		won = w.zeros(st.words)
		for _, column := range m.unmove(record(st.pendingLost, st.mirror.lost, tablebase.Loss)) {
			if open.Has(column) {
				open.Unset(column)
				won.Set(column)
				st.won.row(row).Set(column)
			}
		}
	}
	if st.pendingWon.filled[row] {
		lost = w.zeros(st.words)
		notLost, refuted := st.notLost.row(row), st.mirror.won.row(row)
		for _, column := range m.unmove(record(st.pendingWon, st.mirror.won, tablebase.Win)) {
			if open.Has(column) && !notLost.Has(column) && !m.canEscape(m.sets[column], refuted) {
				open.Unset(column)
				lost.Set(column)
			}
		}
	}
	return won, lost
}
