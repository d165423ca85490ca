package builder

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/morris"
	"example.com/morris/internal/lab/huge"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A plane has a bit for each position of a sector, in the tables' rows and columns
// or with the two exchanged.
type plane struct {
	Words int // in a row
	Bits  bitrow.Row
}

func newPlane(board *sector.Board, rowStones, columnStones int) *plane {
	words := bitrow.Words(board.Columns(rowStones, columnStones))
	return &plane{words, huge.Make[uint64](words * len(board.Rows(rowStones)))}
}

func (p *plane) rows() int { return len(p.Bits) / p.Words }

func (p *plane) row(row int) bitrow.Row { return p.Bits[row*p.Words:][:p.Words] }

// A cell is a place in a plane.
type cell struct{ row, column uint32 }

func (p *plane) word(c cell) *uint64 { return &p.Bits[int(c.row)*p.Words+int(c.column/64)] }

func (p *plane) has(c cell) bool { return *p.word(c)>>(c.column%64)&1 != 0 }

// add may run on several goroutines at once.
func (p *plane) add(c cell) {
	if word, bit := p.word(c), uint64(1)<<(c.column%64); atomic.LoadUint64(word)&bit == 0 {
		atomic.OrUint64(word, bit)
	}
}

func (p *plane) count() int { return bitrow.Fastest().Count(p.Bits) }

// subsets returns the columns of a row that leaves so many points free.
func subsets(free, stones int) []sector.Mask { return slices.Collect(sector.Subsets(free, stones)) }

// A frame is a row as one of its images lies on the board.
type frame struct {
	row    uint32
	stones morris.Set
	bits   [64]sector.Mask                  // of each free point, in a column
	points [sector.MaxPoints + 8]morris.Set // the other way round
}

// set makes f the frame of one side's stones.
func (f *frame) set(board *sector.Board, stones morris.Set) {
	home := board.Home(board.Mask(stones))
	f.row, f.stones = uint32(home.Row), stones
	for free := board.Full &^ board.Mask(stones); free != 0; free &= free - 1 {
		point, place := board.Set(free&-free), home.Column(free&-free)
		f.bits[point.First()], f.points[place] = 1<<place, point
	}
}

func (f *frame) pack(stones morris.Set) (column sector.Mask) {
	for ; stones != 0; stones &= stones - 1 {
		column |= f.bits[stones.First()]
	}
	return column
}

func (f *frame) unpack(column sector.Mask) (stones morris.Set) {
	for ; column != 0; column &= column - 1 {
		stones |= f.points[column.First()%len(f.points)]
	}
	return stones
}

// inParallel does the jobs from 0 to n-1 on every core, until ctx is done. Each
// goroutine calls start once, for a way of doing them with buffers of its own.
func inParallel(ctx context.Context, n int, start func() func(job int)) error {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			do := start()
			for job := next.Add(1) - 1; job < int64(n) && ctx.Err() == nil; job = next.Add(1) - 1 {
				do(int(job))
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}
