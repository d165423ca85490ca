package solve

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// hasShuttles reports whether a move in a moving sector can bar a slide. Such a move, a shuttle,
// leaves one mill and closes another.
func hasShuttles(rules morris.Rules, sec sector.Sector) bool {
	const twoMills = 5
	return rules.Variant == morris.Morabaraba && sec.Mover >= twoMills
}

// searchedBelow returns the sectors that the shuttles of a moving sector and its mirror may lead to.
func searchedBelow(rules morris.Rules, sec sector.Sector) (below []sector.Sector) {
	if min(sec.Mover, sec.Other) == morris.MinStones || !hasShuttles(rules, sec) && !hasShuttles(rules, sec.Mirror()) {
		return nil
	}
	for more := morris.MinStones; more <= max(sec.Mover, sec.Other); more++ {
		for fewer := morris.MinStones; fewer <= min(more, sec.Mover, sec.Other) && fewer+more < sec.Mover+sec.Other; fewer++ {
			below = append(below, sector.Sector{Mover: fewer, Other: more}.Pair()...)
		}
	}
	return below
}

// startSearch prepares the search that ends in the sectors below a job.
func (s *solver) startSearch(j job) {
	solved := newSolvedSectors(s.path, s.board)
	for _, sec := range j.below {
		solved.byStones[sec.Mover][sec.Other] = solvedSector{s.held[input{valuesOf, sec}], sec.DrawLimit(s.rules), s.homesOf(sec.Mover)}
	}
	s.search = &barredSearch{solved, s.rules, s.rules.Variant.Board()}
}

// winByMills adds to a row's wins those by a move into wins that closes a mill. It returns the
// row of shuttleMayDraw, which then has the columns whose shuttles would win but for their bars, or
// nil if no bar can matter.
func (s *solver) winByMills(m *rowMoves, st *sectorState, row int, wins bitrow.Row) (doubtful bitrow.Row) {
	won := st.won.row(row)
	if st.shuttleWon.bits == nil {
		m.anyMill(won, nil, wins)
		return nil
	}
	shuttleWon := m.zeros(st.words)
	if st.shuttleMayDraw.bits == nil { // A capture ends the game.
		m.anyMill(won, shuttleWon, wins)
	} else {
		doubtful = st.shuttleMayDraw.row(row)
		sure := m.zeros(st.words)
		if st.captured.doubtful.bits != nil {
			m.AndNot(sure, wins, st.captured.doubtful.row(row))
		}
		m.anyMill(won, shuttleWon, sure)
		m.anyMill(won, doubtful, m.without(wins, sure))
		s.tryShuttles(m.worker, st, row, shuttleWon, m.without(doubtful, won), tablebase.Win)
	}
	st.shuttleWon.put(m.worker, row, m.without(shuttleWon, won))
	m.Or(won, won, shuttleWon)
	return doubtful
}

// tryShuttles adds to dst those of some columns in which a shuttle gets a value, bar and all.
func (s *solver) tryShuttles(w *worker, st *sectorState, row int, dst, columns bitrow.Row, value tablebase.Value) {
	other, free := side{stones: s.board.Set(st.rows[row])}, s.board.Full&^st.rows[row]
	for _, column := range w.list(w.without(columns, dst)) {
		if s.search.byShuttle(side{stones: s.board.Set(sector.Unpack(st.sets[column], free))}, other, value) {
			dst.Set(column)
		}
	}
}

// rescue takes from a row's newly lost columns those in which a shuttle draws. Most positions with
// such a shuttle have another way to draw, so it is searched only now.
func (s *solver) rescue(w *worker, st *sectorState, row int, lost bitrow.Row) {
	if lost == nil || st.shuttleMayDraw.bits == nil {
		return
	}
	candidates := w.scratch(st.words)
	if w.And(candidates, lost, st.shuttleMayDraw.row(row)); w.Count(candidates) == 0 {
		return
	}
	saved := w.zeros(st.words)
	s.tryShuttles(w, st, row, saved, candidates, tablebase.Draw)
	w.AndNot(lost, lost, saved)
	w.Or(st.open.row(row), st.open.row(row), saved)
	w.Or(st.notLost.row(row), st.notLost.row(row), saved)
	w.Or(st.shuttleHeld.row(row), st.shuttleHeld.row(row), saved)
}
