package solve

import (
	"context"
	"sync/atomic"

	"example.com/morris/internal/tablebase/solve/bitrow"
)

// turn adds positions of the shape from to dst, which has the turned shape.
// pick gives the columns to take from each row, or nil for none. It returns
// which rows of dst it has added to.
//
// This is the one step that works a position at a time, so its callers send as
// few as they can and leave the commonest value to be inferred.
func (s *solver) turn(ctx context.Context, dst plane, from shape, pick func(w *worker, row int) bitrow.Row) (touched []bool) {
	if s.homes[from.stones] == nil {
		s.homes[from.stones] = bitrow.NewHomes(s.board, from.stones)
	}
	turn := &bitrow.Turn{Board: s.board, Subsets: from.sets, Homes: s.homes[from.stones], Column: dst.ranker, To: dst.bits, RowWords: dst.words}
	for _, w := range s.workers {
		w.transposer.Join(turn)
	}
	s.each(ctx, len(from.rows), func(w *worker, row int) {
		if picked := pick(w, row); picked != nil {
			if columns := w.list(picked); len(columns) > 0 {
				w.transposer.Add(from.rows[row], columns)
			}
		}
	})
	touched = make([]bool, len(dst.rows))
	for _, w := range s.workers {
		for row, here := range w.transposer.Finish() {
			touched[row] = touched[row] || here
		}
	}
	return touched
}

// turnValues returns v in the turned shape. Only the rows that matter are
// turned; the positions of the others get arbitrary values.
func (s *solver) turnValues(ctx context.Context, v values, matters func(row int) bool) values {
	from := v.won.shape
	var won, lost, all atomic.Int64
	s.each(ctx, len(from.rows), func(w *worker, row int) {
		if matters(row) {
			won.Add(int64(w.Count(v.won.row(row))))
			lost.Add(int64(w.Count(v.lost.row(row))))
			all.Add(int64(len(from.sets)))
		}
	})
	drawn := all.Load() - won.Load() - lost.Load()

	out := s.newValues(s.turned(from))
	major, minor, outMajor, outMinor := v.won, v.lost, out.won, out.lost
	if lost.Load() > won.Load() {
		major, minor, outMajor, outMinor = minor, major, outMinor, outMajor
	}
	viaDraws := drawn < max(won.Load(), lost.Load())
	s.turn(ctx, outMinor, from, func(_ *worker, row int) bitrow.Row {
		if !matters(row) {
			return nil
		}
		return minor.row(row)
	})
	s.turn(ctx, outMajor, from, func(w *worker, row int) bitrow.Row {
		switch {
		case !matters(row):
			return nil
		case viaDraws:
			return w.without(w.without(from.all, minor.row(row)), major.row(row))
		}
		return major.row(row)
	})
	if viaDraws {
		s.each(ctx, len(outMajor.rows), func(w *worker, row int) {
			w.AndNot(outMajor.row(row), w.without(outMajor.all, outMinor.row(row)), outMajor.row(row))
		})
	}
	return out
}

func everyRow(int) bool { return true }

// A batch is a plane whose rows are counted, so that empty ones cost nothing.
type batch struct {
	plane
	counts []int32
}

func (s *solver) newBatch(sh shape) batch { return batch{s.newPlane(sh), make([]int32, len(sh.rows))} }

// put replaces a row. Nil stands for an empty one.
func (b batch) put(w *worker, row int, bits bitrow.Row) {
	b.counts[row] = 0
	if bits != nil {
		b.counts[row] = int32(w.Count(bits))
	}
	if b.counts[row] > 0 {
		copy(b.row(row), bits)
	}
}

// An inbox is a plane that is emptied row by row. Its rows that are not filled cost nothing.
type inbox struct {
	plane
	filled []bool
}

// turnBatch writes b to the empty dst, and returns the number of its positions.
func (s *solver) turnBatch(ctx context.Context, dst *inbox, b batch) (total int) {
	for _, n := range b.counts {
		total += int(n)
	}
	if total == 0 {
		dst.filled = make([]bool, len(dst.rows))
		return 0
	}
	inverted := total > b.slots()/2
	dst.filled = s.turn(ctx, dst.plane, b.shape, func(w *worker, row int) bitrow.Row {
		switch empty := b.counts[row] == 0; {
		case inverted && empty:
			return b.all
		case inverted:
			return w.without(b.all, b.row(row))
		case empty:
			return nil
		}
		return b.row(row)
	})
	if inverted {
		s.each(ctx, len(dst.rows), func(w *worker, row int) {
			w.AndNot(dst.row(row), dst.all, dst.row(row))
			dst.filled[row] = true
		})
	}
	return total
}
