package solve

import (
	"context"
	"sync/atomic"

	"example.com/morris/internal/tablebase/solve/bitrow"
)

// transpose adds positions of the shape from to dst, which has the transposed shape. pick gives
// the columns to take from each row, or nil for none. It returns which rows of dst it has added
// to.
//
// Nothing else in the solver works a position at a time, so callers send as few positions as they
// can, and infer the commonest value from the other two.
func (s *solver) transpose(ctx context.Context, dst plane, from shape, pick func(w *worker, row int) bitrow.Row) (touched []bool) {
	transposition := &bitrow.Transposition{Board: s.board, Subsets: from.sets, Homes: s.homesOf(from.stones), Column: dst.ranker, To: dst.bits, RowWords: dst.words}
	for _, w := range s.workers {
		w.transposer.Join(transposition)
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

func (s *solver) homesOf(stones int) *bitrow.Homes {
	if s.homes[stones] == nil {
		s.homes[stones] = bitrow.NewHomes(s.board, stones)
	}
	return s.homes[stones]
}

// transposeValues returns v in the transposed shape. Only the rows that matter are
// transposed; the positions of the others get arbitrary values.
func (s *solver) transposeValues(ctx context.Context, v values, matters func(row int) bool) values {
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

	out := s.newValues(s.transposed(from))
	major, minor, outMajor, outMinor := v.won, v.lost, out.won, out.lost
	if lost.Load() > won.Load() {
		major, minor, outMajor, outMinor = minor, major, outMinor, outMajor
	}
	viaDraws := drawn < max(won.Load(), lost.Load())
	s.transpose(ctx, outMinor, from, func(_ *worker, row int) bitrow.Row {
		if !matters(row) {
			return nil
		}
		return minor.row(row)
	})
	s.transpose(ctx, outMajor, from, func(w *worker, row int) bitrow.Row {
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

// A countedPlane knows each row's number of set bits, so that empty rows can be skipped.
type countedPlane struct {
	plane
	counts []int32
}

func (s *solver) newCountedPlane(sh shape) countedPlane {
	return countedPlane{s.newPlane(sh), make([]int32, len(sh.rows))}
}

// put replaces a row. Nil stands for an empty one.
func (b countedPlane) put(w *worker, row int, bits bitrow.Row) {
	b.counts[row] = 0
	if bits != nil {
		b.counts[row] = int32(w.Count(bits))
	}
	if b.counts[row] > 0 {
		copy(b.row(row), bits)
	}
}

// A pendingPlane holds settled positions until the next round takes them, row by row. It knows
// which rows have any.
type pendingPlane struct {
	plane
	filled []bool
}

// transposeSettled writes b to the empty dst, and returns the number of its positions.
func (s *solver) transposeSettled(ctx context.Context, dst *pendingPlane, b countedPlane) (total int) {
	for _, n := range b.counts {
		total += int(n)
	}
	if total == 0 {
		dst.filled = make([]bool, len(dst.rows))
		return 0
	}
	inverted := total > b.slots()/2
	dst.filled = s.transpose(ctx, dst.plane, b.shape, func(w *worker, row int) bitrow.Row {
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
