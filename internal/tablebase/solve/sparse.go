package solve

import (
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A round that follows one which settled under one position in so many is a trickle.
// Tuned on nine men's sectors of 11 stones.
const trickleShare = 400

// trickle is [solver.advance] for the many late rounds. It visits each position, and
// so reads only those parts of the planes that it needs.
func (s *solver) trickle(w *worker, d *side, row, plies int) (won, lost bitrow.Row) {
	if !d.newlyLost.filled[row] && !d.newlyWon.filled[row] {
		return nil, nil
	}
	w.geometry.load(s.board, d.rows[row])
	m, open := mover{worker: w, columns: d.columns}, d.open.row(row)
	record := func(from inbox, to plane, value tablebase.Value) []uint32 {
		news, known, stored := from.row(row), to.row(row), d.after.plies[row*len(d.sets):]
		columns := w.list(news)
		for _, column := range columns {
			news.Unset(column)
			known.Set(column)
			stored[column] = tablebase.StoredPlies(value, plies-1)
		}
		return columns
	}
	if d.newlyLost.filled[row] {
		won = w.zeros(d.words)
		for _, column := range m.unmove(record(d.newlyLost, d.after.lost, tablebase.Loss)) {
			if open.Has(column) {
				open.Unset(column)
				won.Set(column)
				d.won.row(row).Set(column)
			}
		}
	}
	if d.newlyWon.filled[row] {
		lost = w.zeros(d.words)
		holds, refuted := d.holds.row(row), d.after.won.row(row)
		for _, column := range m.unmove(record(d.newlyWon, d.after.won, tablebase.Win)) {
			if open.Has(column) && !holds.Has(column) && !m.canEscape(m.sets[column], refuted) {
				open.Unset(column)
				lost.Set(column)
			}
		}
	}
	return won, lost
}
