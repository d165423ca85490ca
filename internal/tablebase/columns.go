package tablebase

import (
	"math/bits"

	"example.com/morris/internal/tablebase/sector"
)

const maxNeighbours = 4

// neighbours are earlier cells of a strip that predict a cell.
type neighbours [maxNeighbours]uint16

// A columnRange is what the coder works out in advance about a block's columns. It is the same in
// every row, because a row numbers its own free points from 0.
type columnRange struct {
	neighbours []neighbours

	// stones holds, for each group and point, the cells with a stone there.
	stones [][32]uint64

	vector vectorColumns
}

// columnRanges are shared by all tables, because many have the same columns and a range costs more
// to make than a block does to decode. Each is up to 200 KB.
var columnRanges = newCache(64)

func (c *codec) columnRange(span Span) *columnRange {
	stones := c.header.Sector.Other
	cols, _ := columnRanges.get([4]int{stones, span.Column, span.Columns, c.neighbourCount}, func() (any, error) {
		return newColumnRange(stones, span.Column, span.Columns, c.neighbourCount), nil
	})
	return cols.(*columnRange)
}

func newColumnRange(stones, firstColumn, columns, neighbourCount int) *columnRange {
	cols := &columnRange{neighbours: make([]neighbours, columns), stones: make([][32]uint64, divideUp(columns, groupCells))}
	var before sector.Mask
	set := sector.Unrank(firstColumn, stones)
	for cell := range columns {
		if cell%groupCells == 0 {
			before, cols.stones[cell/groupCells][everywhere] = 0, ^uint64(0)
		}
		// Few stones change from cell to cell, and each change holds for the rest of the group.
		group, onward := &cols.stones[cell/groupCells], ^uint64(0)<<(cell%groupCells)
		for changed := set ^ before; changed != 0; changed &= changed - 1 {
			group[changed.First()&31] ^= onward
		}
		n := &cols.neighbours[cell]
		if n.find(set, stones, cell); neighbourCount < maxNeighbours {
			n[2], n[3] = noNeighbour, noNeighbour
		}
		if before = set; stones > 0 {
			set = sector.Next(set)
		}
	}
	return cols
}

// find sets the neighbours of a cell. Each is the cell with one stone moved down
// to the nearest free point: two of the lowest stones, which change little, and
// two of the highest, which tell what the low ones cannot. The higher the stone,
// the further back its move leads, and some lead out of the strip.
func (n *neighbours) find(set sector.Mask, stones, cell int) {
	for i := range 2 {
		// Where a move is lacking, the cells just before stand in.
		fallback := uint16(cell - 1 - i)
		if cell <= i {
			fallback = noNeighbour
		}
		n[2*i], n[2*i+1] = fallback, fallback
	}

	adjacent := set &^ (set<<1 | 1)
	for i := 0; i < maxNeighbours && adjacent != 0; i, adjacent = i+2, adjacent&(adjacent-1) {
		back := sector.Choose(adjacent.First()-1, (set & (adjacent&-adjacent - 1)).Len())
		if back > cell {
			break
		}
		n[i&3] = uint16(cell - back)
	}

	movable := set & (set + 1) // all but those packed at the bottom
	for i, below := 1, stones-1; i < maxNeighbours && movable != 0; below-- {
		point := bits.Len32(uint32(movable)) - 1
		movable &^= 1 << point
		// Jumping a run of stones is the same as each of them stepping down.
		run := bits.LeadingZeros32(^(uint32(set) << (31 - point)))
		if back := sector.Choose(point, below) - sector.Choose(point-run, below-run); back <= cell {
			n[i&3], i = uint16(cell-back), i+2
		}
	}
}
