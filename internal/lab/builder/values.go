package builder

import (
	"sort"
	"sync"

	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

// values is a table in which the opponent is to move, decoded as far as it is needed.
type values struct {
	lost, won *bitmap // for us

	table   *tablebase.Table
	decoded []sync.Once // by the first block of a row
	fail    func(error)
}

func (b *builder) valuesOf(sec sector.Sector) (*values, error) {
	table, err := b.Tables.Table(b.Rules, sec)
	if err != nil {
		return nil, err
	}
	return &values{
		lost: newBitmap(b.board, sec.Mover, sec.Other), won: newBitmap(b.board, sec.Mover, sec.Other),
		table: table, decoded: make([]sync.Once, table.Blocks()), fail: b.fail,
	}, nil
}

// decodeRow decodes a row, unless that has been done.
func (v *values) decodeRow(row int) {
	first := sort.Search(v.table.Blocks(), func(block int) bool {
		span := v.table.Span(block)
		return span.Row+span.Rows > row
	})
	v.decoded[first].Do(func() {
		for block := first; block < v.table.Blocks() && v.table.Span(block).Row <= row; block++ {
			v.decode(block)
		}
	})
}

func (v *values) decode(block int) {
	cells, err := v.table.Cells(block)
	if err != nil {
		v.fail(err)
		return
	}
	span := v.table.Span(block)
	for row := range span.Rows {
		lost, won := v.lost.row(span.Row+row), v.won.row(span.Row+row)
		for i, c := range cells[row*span.Columns:][:span.Columns] {
			switch c.Value() {
			case tablebase.Win:
				lost.Set(uint32(span.Column + i))
			case tablebase.Loss:
				won.Set(uint32(span.Column + i))
			}
		}
	}
}
