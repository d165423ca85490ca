package solve

import (
	"context"
	"sync"
	"sync/atomic"

	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A worker is one thread's scratch space.
type worker struct {
	bitrow.Path
	thread          int
	geometry        geometry
	arena           bitrow.Row
	used            int
	listed, origins []uint32
	chunk           []byte // of a [distanceLog]

	transposer *bitrow.Transposer
}

// scratch returns a row of unspecified bits that lasts until the next row starts.
func (w *worker) scratch(words int) bitrow.Row {
	if w.used+words > len(w.arena) {
		w.arena, w.used = make(bitrow.Row, 2*(len(w.arena)+words)), 0
	}
	w.used += words
	return w.arena[w.used-words : w.used : w.used]
}

// zeros is scratch with every bit clear.
func (w *worker) zeros(words int) bitrow.Row {
	r := w.scratch(words)
	clear(r)
	return r
}

// without returns a &^ b as scratch.
func (w *worker) without(a, b bitrow.Row) bitrow.Row {
	r := w.scratch(len(a))
	w.AndNot(r, a, b)
	return r
}

// list returns the set bits of r, which last until the next call.
func (w *worker) list(r bitrow.Row) []uint32 {
	if len(w.listed) <= len(r)*64 {
		w.listed = bitrow.ListBuffer(len(r))
	}
	return w.List(w.listed, r)
}

// each calls work for 0 to n-1 on all threads. It stops early once ctx is done, so the caller
// must check ctx before it trusts the results.
func (s *solver) each(ctx context.Context, n int, work func(w *worker, i int)) {
	// Neighbouring rows touch the same cache lines when they are transposed, so a thread
	// takes a run of them. The runs are short enough that all threads end together.
	const runsPerThread = 64
	run := max(1, n/(runsPerThread*len(s.workers)))
	var next atomic.Int64
	var threads sync.WaitGroup
	for _, w := range s.workers {
		threads.Go(func() {
			for ctx.Err() == nil {
				end := int(next.Add(int64(run)))
				if end-run >= n {
					return
				}
				for i := end - run; i < min(end, n); i++ {
					w.used = 0
					work(w, i)
				}
			}
		})
	}
	threads.Wait()
}
