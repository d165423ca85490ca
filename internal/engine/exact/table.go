package exact

import (
	"sync/atomic"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

// A Table is one of the solver's, which keeps every block that it has decoded. It is safe for
// concurrent use.
type Table struct {
	file         *tablebase.Table
	board        *sector.Board
	shape        tablebase.Span // of a full block
	blocksPerRow int
	blocks       []atomic.Pointer[[]Value]
}

// NewTable decodes nothing yet.
func NewTable(file *tablebase.Table) *Table {
	board, shape := sector.BoardOf(file.Rules.Variant), file.Span(0)
	blocksPerRow := (board.Columns(file.Sector.Mover, file.Sector.Other) + shape.Columns - 1) / shape.Columns
	return &Table{file, board, shape, blocksPerRow, make([]atomic.Pointer[[]Value], file.Blocks())}
}

// A Place is where a table has a position.
type Place struct{ block, cell int }

// Locate finds the mover's and the opponent's stones.
func (t *Table) Locate(own, opp morris.Set) Place {
	row, column := t.board.Locate(t.board.Mask(own), t.board.Mask(opp))
	return Place{row/t.shape.Rows*t.blocksPerRow + column/t.shape.Columns, row%t.shape.Rows*t.shape.Columns + column%t.shape.Columns}
}

// At returns a position's value at a quiet count of 0. It reports false if its block is damaged.
func (t *Table) At(place Place) (v Value, ok bool) {
	values := t.block(place.block)
	if values == nil {
		return 0, false
	}
	return values[place.cell], true
}

func (t *Table) block(n int) []Value {
	if values := t.blocks[n].Load(); values != nil {
		return *values
	}
	var values []Value
	if cells, err := t.file.Cells(n); err == nil {
		values = make([]Value, len(cells))
		for i, c := range cells {
			values[i] = ValueOf(t.file.Verdict(c))
		}
	}
	t.blocks[n].Store(&values)
	return values
}
