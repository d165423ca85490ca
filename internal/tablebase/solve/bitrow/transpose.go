package bitrow

import (
	"math/bits"
	"sync/atomic"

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
			h.byRank[h.ranker.Rank(b.Image(s, set))] |= home(row)<<homeRowShift | home(b.Full&^set)<<homeFreeShift | 1<<sector.Inverse(s)
		}
	}
	return h
}

// A Transposer copies positions to the plane that has rows where theirs has
// columns, and columns where theirs has rows. Each goroutine needs its own, but
// they may share the destination.
//
// The assembly reads the fields through go_asm.h.
type Transposer struct {
	path    Path
	board   *sector.Board
	subsets []sector.Mask // the source's columns
	homes   []home
	homeOf  *Ranker
	column  *Ranker // of the destination
	dst     Row
	rowBits uint64 // of the destination

	free    sector.Mask // of the source row
	images  [sector.Symmetries]sector.Mask
	found   [batch]home
	targets [batch * sector.Symmetries]uint64
}

// batch is the number of positions whose targets are all found, and fetched,
// before any is written. An atomic write waits for memory; fetches overlap.
const batch = 256

// NewTransposer returns a Transposer into dst, which is rows of rowWords each.
// The source's columns are subsets, which homes places in those rows; column
// ranks the source's row stones.
func (p Path) NewTransposer(b *sector.Board, subsets []sector.Mask, homes *Homes, column *Ranker, dst Row, rowWords int) *Transposer {
	return &Transposer{
		path: p, board: b, subsets: subsets, homes: homes.byRank, homeOf: homes.ranker,
		column: column, dst: dst, rowBits: uint64(rowWords) * 64,
	}
}

// Add sets, in the destination, the given columns of the source row whose own
// stones are on rowStones.
func (t *Transposer) Add(rowStones sector.Mask, columns []uint32) {
	t.free = t.board.Full &^ rowStones
	for s := range t.images {
		t.images[s] = t.board.Image(s, rowStones)
	}
	for len(columns) > 0 {
		n := min(batch, len(columns))
		if t.path.vector {
			transposeVector(t, &columns[0], n)
		} else {
			t.addBatch(columns[:n])
		}
		columns = columns[n:]
	}
}

func (t *Transposer) addBatch(columns []uint32) {
	targets := t.targets[:0]
	for i, c := range columns {
		t.found[i] = t.homes[t.homeOf.Rank(sector.Unpack(t.subsets[c], t.free))]
	}
	for _, h := range t.found[:len(columns)] {
		row, free := uint64(h>>homeRowShift), sector.Mask(h>>homeFreeShift)&t.board.Full
		for symmetries := uint16(h); symmetries != 0; symmetries &= symmetries - 1 {
			image := t.images[bits.TrailingZeros16(symmetries)]
			targets = append(targets, row*t.rowBits+uint64(t.column.Rank(sector.Pack(image, free))))
		}
	}
	missing := targets[:0]
	for _, bit := range targets { // This pass is the fetch.
		if atomic.LoadUint64(&t.dst[bit/64])>>(bit%64)&1 == 0 {
			missing = append(missing, bit)
		}
	}
	for _, bit := range missing {
		atomic.OrUint64(&t.dst[bit/64], 1<<(bit%64))
	}
}
