package bitrow

import (
	"math/bits"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// A Ranker gives [sector.Rank] for masks of one size in two look-ups, one for
// each half of the mask.
type Ranker struct{ low, high [1 << halfBits]uint32 }

const halfBits = sector.MaxPoints / 2

// NewRanker returns the Ranker for masks of so many stones.
func NewRanker(stones int) *Ranker {
	r := new(Ranker)
	for half := range sector.Mask(len(r.low)) {
		if rest := stones - half.Len(); rest >= 0 {
			r.low[half] = uint32(sector.Rank(half))
			r.high[half] = uint32(sector.Rank(half<<halfBits | (1<<rest - 1)))
		}
	}
	return r
}

// Rank returns the rank of m.
func (r *Ranker) Rank(m sector.Mask) uint32 {
	const half = 1<<halfBits - 1
	return r.low[m&half] + r.high[m>>halfBits&half]
}

// Pack is [sector.Pack].
func (p Path) Pack(m, free sector.Mask) sector.Mask {
	if p.vector {
		return sector.Mask(packVector(uint32(m), uint32(free)))
	}
	return sector.Pack(m, free)
}

// Homes tells, for every set of so many stones, which row stands for it.
type Homes struct {
	ranker *Ranker
	byRank []home
}

// A home holds, from the top: the row's number; its free points; and a bit for
// each symmetry that takes the set to the row. The assembly knows this layout.
type home uint64

const (
	homeFreeShift = sector.Symmetries
	homeRowShift  = homeFreeShift + sector.MaxPoints
)

// NewHomes returns the Homes of the sets of so many stones.
func NewHomes(b *sector.Board, stones int) *Homes {
	h := &Homes{NewRanker(stones), make([]home, sector.Choose(b.Points, stones))}
	for row, set := range b.Rows(stones) {
		for s := range sector.Symmetries {
			h.byRank[h.ranker.Rank(b.Image(s, set))] |= home(row)<<homeRowShift | home(b.Full&^set)<<homeFreeShift | 1<<morris.Symmetry(s).Inverse()
		}
	}
	return h
}

// Of returns the row that stands for a set, a symmetry that takes the set to it, and the row's free points.
func (h *Homes) Of(set sector.Mask) (row, symmetry int, free sector.Mask) {
	at := h.byRank[h.ranker.Rank(set)]
	return int(at >> homeRowShift), bits.TrailingZeros16(uint16(at)), sector.Mask(at>>homeFreeShift) & (1<<sector.MaxPoints - 1)
}

// A Transposition is the work of copying positions from one plane to another, whose rows are the
// first one's columns and whose columns are its rows.
type Transposition struct {
	Board   *sector.Board
	Subsets []sector.Mask // the source's columns
	Homes   *Homes        // places those in the destination's rows
	Column  *Ranker       // ranks the source's rows as the destination's columns

	// To is rows of RowWords each, of under 2^32 bits together.
	To       Row
	RowWords int

	locks [bins]sync.Mutex
}

const (
	// batchSize is the number of positions whose homes are all fetched before any is used.
	batchSize = 256

	// The destination's rows are shared among bins, each with a lock. A thread gathers about
	// binFill bits for one and then sets them all: atomic writes take twice as long.
	bins    = 8
	binFill = 256
	binSize = binFill + batchSize*sector.Symmetries
)

// A Transposer does one goroutine's part of a [Transposition].
//
// The assembly reads the fields through go_asm.h.
type Transposer struct {
	path    Path
	job     *Transposition
	subsets []sector.Mask
	homes   []home
	homeOf  *Ranker
	column  *Ranker
	to      Row
	rowBits uint32
	touched []bool

	free    sector.Mask // of the source row
	images  [sector.Symmetries]sector.Mask
	found   [batchSize]home
	ends    [bins]uint32 // of each bin's part of targets
	targets [bins * binSize]uint32
}

// NewTransposer returns a Transposer that has yet to [Transposer.Join] a transposition.
func (p Path) NewTransposer() *Transposer {
	t := &Transposer{path: p}
	for bin := range t.ends {
		t.ends[bin] = uint32(bin * binSize)
	}
	return t
}

// Join starts on a transposition.
func (t *Transposer) Join(job *Transposition) {
	t.job, t.subsets, t.homes, t.homeOf = job, job.Subsets, job.Homes.byRank, job.Homes.ranker
	t.column, t.to, t.rowBits = job.Column, job.To, uint32(job.RowWords)*64
	t.touched = append(t.touched[:0], make([]bool, len(job.To)/job.RowWords)...)
}

// Add copies the given columns of the source row whose own stones are on rowStones.
// The last of them reach the destination at [Transposer.Finish].
func (t *Transposer) Add(rowStones sector.Mask, columns []uint32) {
	t.free = t.job.Board.Full &^ rowStones
	for s := range t.images {
		t.images[s] = t.job.Board.Image(s, rowStones)
	}
	for len(columns) > 0 {
		n := min(batchSize, len(columns))
		if t.path.vector {
			transposeVector(t, &columns[0], n)
		} else {
			t.addBatch(columns[:n])
		}
		columns = columns[n:]
		t.flush(binFill)
	}
}

// Finish ends the transposition, and tells for each row of the destination whether t set a bit there.
func (t *Transposer) Finish() (touched []bool) {
	t.flush(0)
	return t.touched
}

func (t *Transposer) addBatch(columns []uint32) {
	for i, c := range columns {
		t.found[i] = t.homes[t.homeOf.Rank(sector.Unpack(t.subsets[c], t.free))]
	}
	for _, h := range t.found[:len(columns)] {
		row, free := uint32(h>>homeRowShift), sector.Mask(h>>homeFreeShift)&t.job.Board.Full
		t.touched[row] = true
		for symmetries := uint16(h); symmetries != 0; symmetries &= symmetries - 1 {
			image := t.images[bits.TrailingZeros16(symmetries)]
			t.targets[t.ends[row%bins]] = row*t.rowBits + t.column.Rank(sector.Pack(image, free))
			t.ends[row%bins]++
		}
	}
}

// flush empties each bin that holds more than most.
func (t *Transposer) flush(most uint32) {
	for bin, end := range &t.ends {
		if start := uint32(bin * binSize); end-start > most {
			t.job.locks[bin].Lock()
			t.to.SetAll(t.targets[start:end])
			t.job.locks[bin].Unlock()
			t.ends[bin] = start
		}
	}
}
