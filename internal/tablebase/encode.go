package tablebase

import (
	"bytes"
	"math/bits"
	"slices"
)

const everyByte = 0x0101010101010101

// An encoder turns blocks into tokens. Each thread has one.
type encoder struct {
	*codec
	contents     *Contents
	strip        strip
	finder       featureFinder
	needDistance []uint16 // cells of the strip
	buffer       []token

	vector  bool
	scratch lanes
}

func (e *encoder) appendBlock(out []byte, block int) []byte {
	if e.vector {
		return rangeEncode(out, e.model.bounds, e.tokens(block), narrowUnchecked)
	}
	return rangeEncode(out, e.model.bounds, e.tokens(block), narrow)
}

// tokens returns a block's symbols in their contexts, valid until the next call.
func (e *encoder) tokens(block int) []token {
	span := e.span(block)
	cols, out := e.columnRange(span), e.buffer[:0]
	for row := span.Row; row < span.Row+span.Rows; row++ {
		if e.vector {
			out = e.appendStrip(out, cols, row, span)
			continue
		}
		e.classify(row, span)
		out = e.appendClasses(out, cols, row)
		for _, i := range e.needDistance {
			context := e.strip.distanceContext(&cols.neighbours[i], e.strip.class[i&stripMask])
			out = append(out, e.model.distances.token(context, int(e.strip.plies[i&stripMask])))
		}
	}
	e.buffer = out
	return out
}

// classify fills the strip, eight cells at a time.
func (e *encoder) classify(row int, span Span) {
	first := row*e.contents.RowWords + span.Column/groupCells
	won, lost := e.contents.Won[first:], e.contents.Lost[first:]
	s := &e.strip
	for i := 0; i < span.Columns; i += 8 {
		le.PutUint64(s.class[i:], bitsToBytes(won[i/groupCells], i)+2*bitsToBytes(lost[i/groupCells], i))
	}
	e.needDistance = e.needDistance[:0]
	if e.classes == placingClasses {
		return
	}

	const highBits, lowBits = 0x80 * everyByte, 0x7f * everyByte
	nonzero := func(x uint64) uint64 { return (x&lowBits + lowBits | x) & highBits }
	copy(s.plies[:span.Columns], e.contents.Plies[row*e.columns+span.Column:])
	for i := 0; i < span.Columns; i += 8 {
		outcomes, stored := le.Uint64(s.class[i:]), le.Uint64(s.plies[i:])
		decided := nonzero(outcomes)
		unusual := decided & nonzero(stored)
		le.PutUint64(s.plies[i:], stored^outcomes)
		le.PutUint64(s.class[i:], outcomes+(decided^unusual)>>6)
		for ; unusual != 0; unusual &= unusual - 1 {
			e.needDistance = append(e.needDistance, uint16(i+bits.TrailingZeros64(unusual)/8))
		}
	}
}

func (e *encoder) appendClasses(out []token, cols *columnRange, row int) []token {
	m, previous, loaded := &e.model, e.mixed(), false
	var feature [groupCells]uint8
	for start := 0; start < len(cols.neighbours); start += groupCells {
		end := min(start+groupCells, len(cols.neighbours))
		cells, group := e.strip.class[start:end], e.mixed()
		if bytes.Equal(cells[1:], cells[:len(cells)-1]) {
			group = int(cells[0])
		}
		out, previous = append(out, m.groups.token(previous, group)), group
		if group != e.mixed() {
			continue
		}
		if !loaded {
			e.finder.load(e.codec, row)
			loaded = true
		}
		e.finder.group(&feature, &cols.stones[start/groupCells])
		out = slices.Grow(out, len(cells))[:len(out)+len(cells)]
		e.strip.classTokens(out[len(out)-len(cells):], cells, cols.neighbours[start:end], feature[:], token(m.classes.start), uint32(e.classes))
	}
	return out
}

// classTokens is a function of its own so that its loop stays in registers.
func (s *strip) classTokens(out []token, cells []class, near []neighbours, feature []uint8, first token, classes uint32) {
	cells, near, feature = cells[:len(out)], near[:len(out)], feature[:len(out)]
	for i := range out {
		out[i] = first + s.classContext(&near[i], feature[i], classes)*(classes+1) + token(cells[i])
	}
}
