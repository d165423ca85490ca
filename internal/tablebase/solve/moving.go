package solve

import (
	"context"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A side is one moving sector while it is being solved. All its planes have the
// same shape: rows of the other side's stones, columns of the mover's.
type side struct {
	shape
	flies bool
	taken captureValues

	// With the mover to move.
	open, won           plane
	holds               plane // a capture at least draws, so it is never lost
	freshWon, freshLost batch // settled in this round

	// With the other side to move: the mirror sector, by its mover. These are
	// the positions that quiet moves lead to.
	after solution
	news  values // settled in the round before
}

// A solution is a solved sector by its mover, as it is stored.
type solution struct {
	values
	plies     []uint8 // nil while placing
	longest   int
	freePlies func()
}

func (s *solver) newSide(sec sector.Sector, taken captureValues) *side {
	sh := s.byOther(sec)
	plies, freePlies := allocate[uint8](sh.slots())
	return &side{
		shape: sh, flies: s.rules.Flying && sec.Mover == morris.MinStones, taken: taken,
		open: newPlane(sh), won: newPlane(sh), holds: newPlane(sh),
		freshWon: newBatch(sh), freshLost: newBatch(sh),
		after: solution{values: newValues(sh), plies: plies, freePlies: freePlies}, news: newValues(sh),
	}
}

// finish frees what only the rounds needed and returns the side's own values.
func (s *solver) finish(ctx context.Context, d *side) values {
	d.news.free()
	for _, p := range []plane{d.holds, d.freshWon.plane, d.freshLost.plane} {
		p.free()
	}
	lost := d.open
	s.each(ctx, len(d.rows), func(w *worker, row int) {
		w.AndNot(lost.row(row), w.without(d.all, d.won.row(row)), d.open.row(row))
	})
	return values{d.won, lost}
}

// retrograde solves a pair of mirrored sectors, or one that is its own mirror.
// Round n settles the positions that are n plies from a mill or a blockade. What
// is open after the last round is drawn.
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
			if s.turnBatch(ctx, mirror.news.won, d.freshWon)+s.turnBatch(ctx, mirror.news.lost, d.freshLost) > 0 {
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
	if d.flies {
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
	move := func(from, to bitrow.Row) news {
		n := news{count: w.Count(from)}
		if n.count == 0 {
			return n
		}
		stored := d.after.plies[row*len(d.sets):][:len(d.sets)]
		for _, column := range w.list(from) {
			stored[column] = uint8(plies)
		}
		w.Or(to, to, from)
		n.bits = w.scratch(len(from))
		copy(n.bits, from)
		clear(from)
		return n
	}
	return move(d.news.lost.row(row), d.after.lost.row(row)), move(d.news.won.row(row), d.after.won.row(row))
}

// advance is a later round of a row. It returns the columns that it settles.
func (s *solver) advance(w *worker, d *side, row, plies int) (won, lost bitrow.Row) {
	good, bad := d.record(w, row, plies-1)
	first := plies == 1
	if !first && good.count+bad.count == 0 {
		return nil, nil
	}
	w.geometry.load(s.board, d.rows[row])
	m := mover{worker: w, columns: d.columns, flies: d.flies}
	open, holds := d.open.row(row), d.holds.row(row)

	if first || good.count > 0 {
		won = w.zeros(d.words)
		if first {
			wins, draws := d.taken.row(w, d.columns, row)
			m.anyMill(won, wins)
			m.anyMill(holds, draws)
		}
		m.intoNews(won, good)
		w.And(won, won, open)
		w.AndNot(open, open, won)
		w.Or(d.won.row(row), d.won.row(row), won)
	}
	if first || bad.count > 0 {
		lost = w.without(open, holds)
		if !first {
			m.narrow(lost, bad)
		}
		m.dropEscapes(lost, d.after.won.row(row))
		w.AndNot(open, open, lost)
	}
	return won, lost
}
