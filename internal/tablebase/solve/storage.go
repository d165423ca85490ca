package solve

import (
	"cmp"
	"context"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// save compresses and writes a solved sector.
func (s *solver) save(ctx context.Context, sec sector.Sector, v solution) error {
	// Every earlier pass stops short once ctx is done, and then so does this one.
	threads := tablebase.Threads{Count: len(s.workers), Portable: s.path == bitrow.Path{}, Each: func(n int, work func(thread, i int)) error {
		s.each(ctx, n, func(w *worker, i int) { work(w.thread, i) })
		return ctx.Err()
	}}
	contents := &tablebase.Contents{Rules: s.rules, Sector: sec, Won: v.won.bits, Lost: v.lost.bits, RowWords: v.won.words, Longest: v.longest}
	if v.distances != nil {
		plies, free, err := s.distancesIn(ctx, v.distances)
		defer free()
		if contents.Plies = plies; err != nil {
			return err
		}
	}
	pieces, err := tablebase.Encode(contents, threads)
	if err != nil {
		return err
	}
	// The disk works while the next sector is solved. Tables still appear in order.
	if err := s.writing.Wait(); err != nil {
		return err
	}
	s.writing.Go(func() error { return s.folder.write(sec, pieces) })
	return nil
}

// load reads the values of a sector that is solved, by its mover.
func (s *solver) load(ctx context.Context, sec sector.Sector) (values, error) {
	table, err := tablebase.Open(s.folder.root, s.rules, sec)
	if err != nil {
		return values{}, err
	}
	v := s.newValues(s.byMover(sec))
	limit := sec.DrawLimit(s.rules)
	if s.rules.Variant == morris.Morabaraba && !sec.Placing() {
		v.late = newLatePositions(v.won.shape, table.Longest, limit)
	}
	faults := make([]error, table.Blocks())
	s.each(ctx, table.Blocks(), func(_ *worker, block int) {
		cells, err := table.Cells(block)
		if err != nil {
			faults[block] = err
			return
		}
		// Blocks meet at whole words, so no two threads write the same one.
		span := table.Span(block)
		for r := range span.Rows {
			won, lost := v.won.row(span.Row+r), v.lost.row(span.Row+r)
			for c, cell := range cells[r*span.Columns:][:span.Columns] {
				if cell.Value() == tablebase.Win {
					won.Set(uint32(span.Column + c))
				} else if cell.Value() == tablebase.Loss {
					lost.Set(uint32(span.Column + c))
				}
				if v.late != nil && cell.Value() != tablebase.Draw {
					v.late.note(v.won.shape, span.Row+r, uint32(span.Column+c), limit-cell.Distance())
				}
			}
		}
	})
	if err := cmp.Or(ctx.Err(), cmp.Or(faults...)); err != nil {
		v.free()
		return values{}, err
	}
	return v, nil
}
