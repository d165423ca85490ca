package tablebase

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

const (
	// A longer row is cut into equal blocks, to bound the cost of one probe.
	maxBlockCells = 16384

	// Shorter rows share a block, so that its offset and checksum are worth having.
	sharedBlockCells = 2048
)

// A layout cuts a sector into blocks. Its rows are the mover's stones, so that
// all quiet moves of the position before lead into a single row.
type layout struct {
	board        *sector.Board
	rows         []sector.Mask
	columns      int
	rowsPerBlock int
	blocksPerRow int
	blockColumns int
}

func newLayout(v morris.Variant, sec sector.Sector) layout {
	board := sector.BoardOf(v)
	l := layout{board: board, rows: board.Rows(sec.Mover), columns: board.Columns(sec.Mover, sec.Other)}
	l.rowsPerBlock = max(1, sharedBlockCells/l.columns)
	l.blocksPerRow = divideUp(l.columns, maxBlockCells)
	l.blockColumns = min(l.columns, divideUp(l.columns, groupCells*l.blocksPerRow)*groupCells)
	return l
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func (l *layout) blocks() int { return divideUp(len(l.rows), l.rowsPerBlock) * l.blocksPerRow }

// A Span is the rows and columns of one block. Its cells run row by row.
type Span struct{ Row, Rows, Column, Columns int }

func (l *layout) span(block int) Span {
	row, column := block/l.blocksPerRow*l.rowsPerBlock, block%l.blocksPerRow*l.blockColumns
	return Span{row, min(l.rowsPerBlock, len(l.rows)-row), column, min(l.blockColumns, l.columns-column)}
}

// A locator finds positions in a layout. It remembers the last row, because the
// positions after the quiet moves of one position all share it.
type locator struct {
	*layout
	mover morris.Set
	home  sector.Home
}

func (l *layout) locator() locator { return locator{layout: l, mover: ^morris.Set(0)} }

// locate returns the block and the cell of a position.
func (l *locator) locate(p morris.Position) (block, cell int) {
	if mover := p.Stones(p.Turn()); mover != l.mover {
		l.mover, l.home = mover, l.board.Home(l.board.Mask(mover))
	}
	row, column := l.home.Row, l.home.Column(l.board.Mask(p.Stones(p.Turn().Opponent())))
	return row/l.rowsPerBlock*l.blocksPerRow + column/l.blockColumns,
		row%l.rowsPerBlock*l.blockColumns + column%l.blockColumns
}
