package solve

import (
	"context"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A sectorState is one sector with slides, while it is being solved. All its planes have the same
// shape: rows of the other side's stones, and columns of the mover's.
type sectorState struct {
	shape
	flies, placing bool
	drawLimit      int
	captured       captureValues

	// With the mover to move.
	open, won               plane
	notLost                 plane        // a capture or a placement at least draws
	settledWon, settledLost countedPlane // settled in this round

	// Only where a move can bar a slide.
	shuttleWon     countedPlane // won in 1 by shuttles alone
	shuttleHeld    countedPlane // drawn by shuttles alone
	shuttleMayDraw plane        // a shuttle at least draws, unless its bar prevents that

	// With the other side to move: the mirror sector, by its mover. These are
	// the positions that quiet moves lead to.
	mirror                  solution
	pendingWon, pendingLost pendingPlane // settled in the round before
	sparse                  bool         // so few are pending that each is visited
}

// A solution is a solved sector by its mover, as it is stored.
type solution struct {
	values
	distances *distanceLog // nil without slides
	longest   int
}

// newSectorState takes over placed, the values of the sector's placements, if it has any.
func (s *solver) newSectorState(sec sector.Sector, captured captureValues, placed values) *sectorState {
	sh := s.byOther(sec)
	if !sec.Placing() {
		placed = s.newValues(sh)
	}
	st := &sectorState{
		shape: sh, flies: s.rules.Flying && sec.Mover+sec.MoverHand == morris.MinStones, placing: sec.Placing(), captured: captured,
		drawLimit: sec.DrawLimit(s.rules),
		open:      s.newPlane(sh), won: placed.won, notLost: placed.lost, // until round 0 inverts it
		settledWon: s.newCountedPlane(sh), settledLost: s.newCountedPlane(sh),
		mirror:     solution{values: s.newValues(sh), distances: s.newDistanceLog(sh)},
		pendingWon: pendingPlane{plane: s.newPlane(sh)}, pendingLost: pendingPlane{plane: s.newPlane(sh)},
	}
	if s.rules.Variant == morris.Morabaraba {
		st.mirror.late = newLatePositions(sh, st.drawLimit, st.drawLimit)
	}
	if hasShuttles(s.rules, sec) {
		if st.shuttleWon, st.shuttleHeld = s.newCountedPlane(sh), s.newCountedPlane(sh); sec.Other > morris.MinStones {
			st.shuttleMayDraw = s.newPlane(sh)
		}
	}
	return st
}

// finish frees what only the rounds needed and returns the sector's values, in rows of the other side's stones.
func (s *solver) finish(ctx context.Context, st *sectorState) values {
	if st.shuttleWon.bits != nil {
		s.findFragile(ctx, st)
	}
	freePlanes(st.notLost, st.settledWon.plane, st.settledLost.plane, st.pendingWon.plane, st.pendingLost.plane, st.shuttleMayDraw)
	lost := st.open
	s.each(ctx, len(st.rows), func(w *worker, row int) {
		w.AndNot(lost.row(row), w.without(st.all, st.won.row(row)), st.open.row(row))
	})
	return values{won: st.won, lost: lost}
}

// retrograde solves a pair of mirrored sectors, or one that is its own mirror.
// Round n settles the positions that are n plies from a mill, a placement or a
// blockade. What is open after the last round is drawn.
func (s *solver) retrograde(ctx context.Context, pair []*sectorState, roundDone func()) error {
	for plies := 0; ctx.Err() == nil; plies++ {
		pastLimit := pair[0].drawLimit > 0 && plies > pair[0].drawLimit
		for _, st := range pair {
			s.each(ctx, len(st.rows), func(w *worker, row int) {
				var won, lost bitrow.Row
				switch {
				case plies == 0:
					lost = s.blockadeRound(w, st, row)
				case pastLimit:
					st.takeFrontiers(w, row, plies-1)
				case plies == 1:
					won, lost = s.millRound(w, st, row)
				case st.sparse:
					won, lost = s.sparseRound(w, st, row, plies)
				default:
					won, lost = s.denseRound(w, st, row, plies)
				}
				s.rescue(w, st, row, lost)
				st.settledWon.put(w, row, won)
				st.settledLost.put(w, row, lost)
			})
		}
		settled := false
		for i, st := range pair {
			other := pair[len(pair)-1-i]
			count := s.transposeSettled(ctx, &other.pendingWon, st.settledWon) + s.transposeSettled(ctx, &other.pendingLost, st.settledLost)
			if other.sparse = !other.flies && count*sparseShare < other.slots(); count > 0 {
				settled, other.mirror.longest = true, plies
			}
		}
		if !settled && plies > 0 {
			break
		}
		if plies > tablebase.MaxPlies {
			return fmt.Errorf("a win takes more than %d plies, which a table cannot hold", tablebase.MaxPlies)
		}
		roundDone()
	}
	return ctx.Err()
}

// blockadeRound is round 0 of a row. It returns the columns without a move.
func (s *solver) blockadeRound(w *worker, st *sectorState, row int) bitrow.Row {
	open := st.open.row(row)
	full := st.stones == st.points // a full board is a draw, so no column is lost
	if st.placing || full {
		w.AndNot(st.notLost.row(row), st.all, st.notLost.row(row))
	}
	if st.placing || full || st.flies {
		copy(open, st.all)
		return nil
	}
	g := &w.geometry
	g.load(s.board, st.rows[row])
	slides := w.scratch(st.words)
	for _, ends := range g.links[:g.linkCount] {
		a, b := ends.First(), (ends & (ends - 1)).First()
		w.EitherPair(slides, st.has[a], st.lacks[b], st.lacks[a], st.has[b])
		w.Or(open, open, slides)
	}
	return w.without(st.all, open)
}

// A frontier is the positions of one row that the round before settled, as seen by the side that
// moves into them.
type frontier struct {
	bits  bitrow.Row
	count int
}

// takeFrontiers moves a row's pending positions into the mirror sector's solution. It returns
// those that are good to move into, and those that are bad.
func (st *sectorState) takeFrontiers(w *worker, row, plies int) (good, bad frontier) {
	move := func(from pendingPlane, to plane, value tablebase.Value) (n frontier) {
		if !from.filled[row] {
			return n
		}
		n.bits = w.scratch(st.words)
		copy(n.bits, from.row(row))
		clear(from.row(row))
		w.Or(to.row(row), to.row(row), n.bits)
		if tablebase.StoredPlies(value, plies) == 0 && !st.isLate(plies) {
			return frontier{n.bits, w.Count(n.bits)}
		}
		columns := w.list(n.bits)
		st.noteDistance(row, columns, value, plies)
		return frontier{n.bits, len(columns)}
	}
	return move(st.pendingLost, st.mirror.lost, tablebase.Loss), move(st.pendingWon, st.mirror.won, tablebase.Win)
}

func (st *sectorState) isLate(plies int) bool {
	return st.mirror.late != nil && st.drawLimit-plies < maxQuiet
}

// noteDistance records the distance of some wins or losses in a row of the mirror sector.
func (st *sectorState) noteDistance(row int, columns []uint32, value tablebase.Value, plies int) {
	if stored := tablebase.StoredPlies(value, plies); stored != 0 && len(columns) > 0 {
		st.mirror.distances.add(row, stored, columns)
	}
	if st.isLate(plies) {
		for _, column := range columns {
			st.mirror.late.note(st.shape, row, column, st.drawLimit-plies)
		}
	}
}

// millRound is round 1 of a row, in which mills and placements count. It returns the
// columns that it settles.
func (s *solver) millRound(w *worker, st *sectorState, row int) (won, lost bitrow.Row) {
	blocking, _ := st.takeFrontiers(w, row, 0)
	open, won, notLost := st.open.row(row), st.won.row(row), st.notLost.row(row)
	if w.Count(won) == len(st.sets) {
		clear(open)
		return won, nil
	}
	w.geometry.load(s.board, st.rows[row])
	m := rowMoves{worker: w, columns: st.columns, flies: st.flies}
	wins, draws := st.captured.row(w, st.columns, row)
	m.anyQuietMove(won, blocking)
	shuttles := s.winByMills(&m, st, row, wins)
	w.AndNot(open, open, won)

	lost = w.without(open, notLost)
	if w.Count(lost) == 0 && shuttles == nil { // findFragile reads notLost.
		return won, nil
	}
	m.anyMill(notLost, shuttles, w.without(draws, wins))
	w.AndNot(lost, lost, notLost)
	m.dropSliders(lost)
	m.dropEscapes(lost, st.none)
	w.AndNot(open, open, lost)
	return won, lost
}

// denseRound is a later round of a row. It returns the columns that it settles.
func (s *solver) denseRound(w *worker, st *sectorState, row, plies int) (won, lost bitrow.Row) {
	good, bad := st.takeFrontiers(w, row, plies-1)
	open := st.open.row(row)
	if good.count+bad.count == 0 || w.Count(open) == 0 {
		return nil, nil
	}
	w.geometry.load(s.board, st.rows[row])
	m := rowMoves{worker: w, columns: st.columns, flies: st.flies}
	if good.count > 0 {
		won = w.zeros(st.words)
		m.anyQuietMove(won, good)
		w.And(won, won, open)
		w.AndNot(open, open, won)
		w.Or(st.won.row(row), st.won.row(row), won)
	}
	if bad.count > 0 {
		lost = w.without(open, st.notLost.row(row))
		m.keepAffected(lost, bad)
		m.dropEscapes(lost, st.mirror.won.row(row))
		w.AndNot(open, open, lost)
	}
	return won, lost
}
