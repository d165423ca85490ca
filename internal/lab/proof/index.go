package proof

import "math/bits"

// A numbering ranks the masks that have some number of points, smallest first. The masks
// that use only the first points come before all others.
type numbering struct {
	masks     []mask
	low, high [1 << half]uint32 // what each half of a mask adds to its rank
}

const half = maxPoints / 2

func newNumbering(points, size int) *numbering {
	n := new(numbering)
	var lows [half + 1][]mask // by size
	for low := range mask(len(n.low)) {
		n.low[low] = uint32(len(lows[low.count()]))
		lows[low.count()] = append(lows[low.count()], low)
	}
	for high := range mask(1 << (points - half)) {
		if n.high[high] = uint32(len(n.masks)); high.count() <= size {
			for _, low := range lows[size-high.count()] {
				n.masks = append(n.masks, high<<half|low)
			}
		}
	}
	return n
}

func (n *numbering) rank(m mask) uint32 { return n.low[m%(1<<half)] + n.high[m>>half%(1<<half)] }

// A mapping says which row stands for one side's stones, and which symmetries lead to it.
type mapping struct {
	row        uint32
	symmetries uint16 // a bit for each that turns the stones into the row's
}

// stoneSets holds all sets of one number of stones, and the rows that stand for them.
type stoneSets struct {
	*numbering
	rows     []mask    // the least image of each mask
	mappings []mapping // by rank
}

func (b *board) newStoneSets(stones int) *stoneSets {
	s := &stoneSets{numbering: newNumbering(b.points, stones)}
	s.mappings = make([]mapping, len(s.masks))
	for rank, m := range s.masks {
		least, to := m, &s.mappings[rank]
		for i := range b.symmetries {
			if image := b.symmetries[i].of(m); image < least {
				least, to.symmetries = image, 1<<i
			} else if image == least {
				to.symmetries |= 1 << i
			}
		}
		if to.row = s.mappings[s.rank(least)].row; least == m {
			to.row, s.rows = uint32(len(s.rows)), append(s.rows, m)
		}
	}
	return s
}

// An index gives each position a number, its slot, which the position's images share. The
// stones of one side pick the row. Those of the other side, among the points left, pick
// the column.
type index struct {
	*board
	byCount []*stoneSets // by the number of stones

	// These are pack and unpack for one byte, indexed by the free points and then the stones.
	packed, unpacked [256][256]uint8
}

func newIndex(b *board) *index {
	x := &index{board: b}
	for stones := range b.Variant.Stones() + 1 {
		x.byCount = append(x.byCount, b.newStoneSets(stones))
	}
	for free := range 256 {
		var packed uint8
		for stones := range 256 {
			if stones&^free == 0 {
				x.packed[free][stones], x.unpacked[free][packed] = packed, uint8(stones)
				packed++
			}
		}
	}
	return x
}

// widths returns the numbers of free points in the first byte, and in the first two.
func widths(free mask) (one, two int) {
	return bits.OnesCount8(uint8(free)), bits.OnesCount16(uint16(free))
}

// pack numbers some stones by their places among the free points, and unpack undoes that.
func (x *index) pack(stones, free mask) mask {
	one, two := widths(free)
	part := func(shift int) mask { return mask(x.packed[uint8(free>>shift)][uint8(stones>>shift)]) }
	return part(0) | part(8)<<(one&31) | part(16)<<(two&31)
}

func (x *index) unpack(packed, free mask) mask {
	one, two := widths(free)
	part := func(shift int, value mask) mask { return mask(x.unpacked[uint8(free>>shift)][uint8(value)]) << shift }
	return part(0, packed&(1<<one-1)) | part(8, packed&(1<<two-1)>>one) | part(16, packed>>two)
}

// A layout is the index of the positions with given numbers of stones.
type layout struct {
	*index
	rowSets, columnSets *stoneSets
	width               uint64 // the columns, rounded up to whole words
}

func (x *index) layout(rowStones, columnStones int) layout {
	l := layout{index: x, rowSets: x.byCount[rowStones], columnSets: x.byCount[columnStones]}
	last := mask(1)<<columnStones - 1
	l.width = uint64(l.columnSets.rank(last<<(x.points-rowStones-columnStones)))/64*64 + 64
	return l
}

func (l *layout) slots() uint64 { return uint64(len(l.rowSets.rows)) * l.width }

func (l *layout) mapToRow(rowStones mask) mapping {
	return l.rowSets.mappings[l.rowSets.rank(rowStones)]
}

// slot returns a position's number. Where several symmetries lead to the row, it
// takes the least column, so that no position has two numbers.
func (l *layout) slot(to mapping, columnStones mask) uint64 {
	return uint64(to.row)*l.width + uint64(l.column(to, columnStones))
}

func (l *layout) column(to mapping, stones mask) uint32 {
	least := ^mask(0)
	for rest := to.symmetries; rest != 0; rest &= rest - 1 {
		least = min(least, l.symmetries[bits.TrailingZeros16(rest)].of(stones))
	}
	return l.columnSets.rank(l.pack(least, l.all&^l.rowSets.rows[to.row]))
}

// appendColumns appends the stones of each column that is set in the words of a row.
func (l *layout) appendColumns(columns []mask, row int, words []uint64) []mask {
	free := l.all &^ l.rowSets.rows[row]
	for i, word := range words {
		for ; word != 0; word &= word - 1 {
			columns = append(columns, l.unpack(l.columnSets.masks[64*i+bits.TrailingZeros64(word)], free))
		}
	}
	return columns
}
