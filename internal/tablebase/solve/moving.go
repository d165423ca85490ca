package solve

import (
	"context"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A side is one sector with slides, while it is being solved. All its planes have the
// same shape: rows of the other side's stones, columns of the mover's.
type side struct {
	shape
	flies, places bool
	taken         captureValues

	// With the mover to move.
	open, won           plane
	holds               plane // a capture or placement at least draws, so it is never lost
	freshWon, freshLost batch // settled in this round

	// With the other side to move: the mirror sector, by its mover. These are
	// the positions that quiet moves lead to.
	after               solution
	newlyWon, newlyLost inbox // settled in the round before
	trickles            bool  // those are so few that each is visited
}

// A solution is a solved sector by its mover, as it is stored.
type solution struct {
	values
	plies     []uint8 // nil without slides
	longest   int
	freePlies func()
}

// newSide takes over placed, the values of the sector's placements, if it has any.
func (s *solver) newSide(sec sector.Sector, taken captureValues, placed values) *side {
	sh := s.byOther(sec)
	if !sec.Placing() {
		placed = s.newValues(sh)
	}
	plies, freePlies := allocate[uint8](s, sh.slots())
	return &side{
		shape: sh, flies: s.rules.Flying && sec.Mover+sec.MoverHand == morris.MinStones, places: sec.Placing(), taken: taken,
		open: s.newPlane(sh), won: placed.won, holds: placed.lost, // until round 0 inverts it
		freshWon: s.newBatch(sh), freshLost: s.newBatch(sh),
		after:    solution{values: s.newValues(sh), plies: plies, freePlies: freePlies},
		newlyWon: inbox{plane: s.newPlane(sh)}, newlyLost: inbox{plane: s.newPlane(sh)},
	}
}

// finish frees what only the rounds needed and returns the side's own values.
func (s *solver) finish(ctx context.Context, d *side) values {
	for _, p := range []plane{d.holds, d.freshWon.plane, d.freshLost.plane, d.newlyWon.plane, d.newlyLost.plane} {
		p.free()
	}
	lost := d.open
	s.each(ctx, len(d.rows), func(w *worker, row int) {
		w.AndNot(lost.row(row), w.without(d.all, d.won.row(row)), d.open.row(row))
	})
	return values{d.won, lost}
}

// retrograde solves a pair of mirrored sectors, or one that is its own mirror.
// Round n settles the positions that are n plies from a mill, a placement or a
// blockade. What is open after the last round is drawn.
func (s *solver) retrograde(ctx context.Context, sides []*side, roundDone func()) error {
	for plies := 0; ctx.Err() == nil; plies++ {
		pastLimit := s.rules.DrawLimit > 0 && plies > s.rules.DrawLimit
		for _, d := range sides {
			s.each(ctx, len(d.rows), func(w *worker, row int) {
				var won, lost bitrow.Row
				switch {
				case plies == 0:
					lost = s.blocked(w, d, row)
				case pastLimit:
					d.record(w, row, plies-1)
				case plies == 1:
					won, lost = s.firstRound(w, d, row)
				case d.trickles:
					won, lost = s.trickle(w, d, row, plies)
				default:
					won, lost = s.advance(w, d, row, plies)
				}
				d.freshWon.put(w, row, won)
				d.freshLost.put(w, row, lost)
			})
		}
		settled := false
		for i, d := range sides {
			mirror := sides[len(sides)-1-i]
			count := s.turnBatch(ctx, &mirror.newlyWon, d.freshWon) + s.turnBatch(ctx, &mirror.newlyLost, d.freshLost)
			if mirror.trickles = !mirror.flies && count*trickleShare < mirror.slots(); count > 0 {
				settled, mirror.after.longest = true, plies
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

// blocked is round 0 of a row. It returns the columns without a move.
func (s *solver) blocked(w *worker, d *side, row int) bitrow.Row {
	open := d.open.row(row)
	full := d.stones == d.points // which is a draw, so every column holds
	if d.places || full {
		w.AndNot(d.holds.row(row), d.all, d.holds.row(row))
	}
	if d.places || full || d.flies {
		copy(open, d.all)
		return nil
	}
	g := &w.geometry
	g.load(s.board, d.rows[row])
	slides := w.scratch(d.words)
	for _, ends := range g.links[:g.linkCount] {
		a, b := ends.First(), (ends & (ends - 1)).First()
		w.EitherPair(slides, d.has[a], d.lacks[b], d.lacks[a], d.has[b])
		w.Or(open, open, slides)
	}
	return w.without(d.all, open)
}

// news is one row of the positions that the round before settled, for the
// side that moves into them.
type news struct {
	bits  bitrow.Row
	count int
}

// record moves a row's news into the mirror sector's solution. It returns the
// positions that are good and bad to move into.
func (d *side) record(w *worker, row, plies int) (good, bad news) {
	move := func(from inbox, to plane, stored uint8) (n news) {
		if !from.filled[row] {
			return n
		}
		n.bits = w.scratch(d.words)
		copy(n.bits, from.row(row))
		clear(from.row(row))
		w.Or(to.row(row), to.row(row), n.bits)
		if stored == 0 {
			return news{n.bits, w.Count(n.bits)}
		}
		columns, plies := w.list(n.bits), d.after.plies[row*len(d.sets):][:len(d.sets)]
		for _, column := range columns {
			plies[column] = stored
		}
		return news{n.bits, len(columns)}
	}
	return move(d.newlyLost, d.after.lost, tablebase.StoredPlies(tablebase.Loss, plies)),
		move(d.newlyWon, d.after.won, tablebase.StoredPlies(tablebase.Win, plies))
}

// firstRound is round 1 of a row, in which mills and placements count. It returns the
// columns that it settles.
func (s *solver) firstRound(w *worker, d *side, row int) (won, lost bitrow.Row) {
	blocking, _ := d.record(w, row, 0)
	open, won, holds := d.open.row(row), d.won.row(row), d.holds.row(row)
	if w.Count(won) == len(d.sets) {
		clear(open)
		return won, nil
	}
	w.geometry.load(s.board, d.rows[row])
	m := mover{worker: w, columns: d.columns, flies: d.flies}
	wins, draws := d.taken.row(w, d.columns, row)
	m.anyMill(won, wins)
	m.intoNews(won, blocking)
	w.AndNot(open, open, won)

	lost = w.without(open, holds)
	if w.Count(lost) == 0 {
		return won, nil
	}
	m.anyMill(holds, w.without(draws, wins))
	w.AndNot(lost, lost, holds)
	m.dropSliders(lost)
	m.dropEscapes(lost, d.none)
	w.AndNot(open, open, lost)
	return won, lost
}

// advance is a later round of a row. It returns the columns that it settles.
func (s *solver) advance(w *worker, d *side, row, plies int) (won, lost bitrow.Row) {
	good, bad := d.record(w, row, plies-1)
	open := d.open.row(row)
	if good.count+bad.count == 0 || w.Count(open) == 0 {
		return nil, nil
	}
	w.geometry.load(s.board, d.rows[row])
	m := mover{worker: w, columns: d.columns, flies: d.flies}
	if good.count > 0 {
		won = w.zeros(d.words)
		m.intoNews(won, good)
		w.And(won, won, open)
		w.AndNot(open, open, won)
		w.Or(d.won.row(row), d.won.row(row), won)
	}
	if bad.count > 0 {
		lost = w.without(open, d.holds.row(row))
		m.narrow(lost, bad)
		m.dropEscapes(lost, d.after.won.row(row))
		w.AndNot(open, open, lost)
	}
	return won, lost
}
