package tablebase

import "sync"

// strips are pooled, because they are too large for the stack and are needed for every block.
var strips = sync.Pool{New: func() any { return new(strip) }}

// classCells gives each class its cell, less any distance that is coded apart.
var classCells = [8]Cell{
	classDraw: Cell(Draw) << 8,
	classWin:  Cell(Win) << 8, classWinIn1: Cell(Win)<<8 | 1,
	classLoss: Cell(Loss) << 8, classLossIn2: Cell(Loss)<<8 | 2,
}

// decode returns the cells of a block. It mirrors [encoder.tokens].
func (c *codec) decode(block int, payload []byte) []Cell {
	span := c.span(block)
	cols := c.columnRange(span)
	s, _ := strips.Get().(*strip)
	defer strips.Put(s)
	d := newRangeDecoder(payload)
	cells := make([]Cell, span.Rows*span.Columns)
	var finder featureFinder
	for row := span.Row; row < span.Row+span.Rows; row++ {
		finder.load(c, row)
		c.decodeClasses(&d, s, cols, &finder)
		out := cells[(row-span.Row)*span.Columns:][:span.Columns]
		for i, cl := range s.class[:len(out)] {
			cell := classCells[cl&7]
			if cl-classWin < 2 && c.classes == movingClasses {
				context := s.distanceContext(&cols.neighbours[i], cl)
				cell |= Cell(d.decode(c.model.context(c.model.distances, context)))
			}
			out[i], s.plies[i] = cell, uint8(cell)
		}
	}
	return cells
}

func (c *codec) decodeClasses(d *rangeDecoder, s *strip, cols *columnRange, finder *featureFinder) {
	m, group := &c.model, c.mixed()
	bounds, classes := m.bounds[m.classes.start:], uint32(c.classes)
	var feature [groupCells]uint8
	for start := 0; start < len(cols.neighbours); start += groupCells {
		end := min(start+groupCells, len(cols.neighbours))
		if group = d.decode(m.context(m.groups, group)); group != c.mixed() {
			for i := start; i < end; i += 8 {
				le.PutUint64(s.class[i:], uint64(group)*everyByte)
			}
			continue
		}
		finder.group(&feature, &cols.stones[start/groupCells])
		for i := start; i < end; {
			if i = s.decodeCells(d, i, end, cols.neighbours, &feature, bounds, classes); d.width < minWidth {
				d.refill()
			}
		}
	}
}

// decodeCells decodes classes from cell i on, until end or until d needs a refill,
// and returns the next cell. It is [rangeDecoder.decode] in a loop that calls
// nothing, and so stays in registers.
func (s *strip) decodeCells(d *rangeDecoder, i, end int, near []neighbours, feature *[groupCells]uint8, bounds []uint16, classes uint32) int {
	offset, width := d.offset, d.width
	for ; i < end && width >= minWidth; i++ {
		at := s.classContext(&near[i], feature[uint(i)%groupCells], classes) * (classes + 1)
		unit, from, symbol := width>>totalBits, uint64(0), uint32(1)
		to := unit * uint64(bounds[at+1])
		for offset >= to && symbol < classes {
			symbol++
			from, to = to, unit*uint64(bounds[at+symbol])
		}
		s.class[i&stripMask], offset, width = class(symbol-1), offset-from, to-from
	}
	d.offset, d.width = offset, width
	return i
}
