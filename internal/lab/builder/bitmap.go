package builder

import (
	"slices"
	"sync/atomic"

	"example.com/morris"
	"example.com/morris/internal/lab/huge"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A bitmap has a bit for each position of a sector, in the tables' rows and columns
// or with the two exchanged.
type bitmap struct {
	Words int // in a row
	Bits  bitrow.Row
}

func newBitmap(board *sector.Board, rowStones, columnStones int) *bitmap {
	words := bitrow.Words(board.Columns(rowStones, columnStones))
	return &bitmap{words, huge.Make[uint64](words * len(board.Rows(rowStones)))}
}

func (p *bitmap) rows() int { return len(p.Bits) / p.Words }

func (p *bitmap) row(row int) bitrow.Row { return p.Bits[row*p.Words:][:p.Words] }

// A cell is a place in a bitmap.
type cell struct{ row, column uint32 }

func (p *bitmap) word(c cell) *uint64 { return &p.Bits[int(c.row)*p.Words+int(c.column/64)] }

func (p *bitmap) has(c cell) bool { return *p.word(c)>>(c.column%64)&1 != 0 }

// add may run on several goroutines at once.
func (p *bitmap) add(c cell) {
	if word, bit := p.word(c), uint64(1)<<(c.column%64); atomic.LoadUint64(word)&bit == 0 {
		atomic.OrUint64(word, bit)
	}
}

func (p *bitmap) count() int { return bitrow.Fastest().Count(p.Bits) }

// subsets returns the columns of a row that leaves so many points free.
func subsets(free, stones int) []sector.Mask { return slices.Collect(sector.Subsets(free, stones)) }

// A rowMapping translates between the points of the board and the columns of the row that
// stands for one side's stones.
type rowMapping struct {
	row    uint32
	stones morris.Set
	bits   [64]sector.Mask                  // of each free point, in a column
	points [sector.MaxPoints + 8]morris.Set // the other way round
}

// set makes m the mapping for one side's stones.
func (m *rowMapping) set(board *sector.Board, stones morris.Set) {
	home := board.Home(board.Mask(stones))
	m.row, m.stones = uint32(home.Row), stones
	for free := board.Full &^ board.Mask(stones); free != 0; free &= free - 1 {
		point, place := board.Set(free&-free), home.Column(free&-free)
		m.bits[point.First()], m.points[place] = 1<<place, point
	}
}

func (m *rowMapping) pack(stones morris.Set) (column sector.Mask) {
	for ; stones != 0; stones &= stones - 1 {
		column |= m.bits[stones.First()]
	}
	return column
}

func (m *rowMapping) unpack(column sector.Mask) (stones morris.Set) {
	for ; column != 0; column &= column - 1 {
		stones |= m.points[column.First()%len(m.points)]
	}
	return stones
}
