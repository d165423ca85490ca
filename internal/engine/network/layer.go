package network

import "example.com/morris"

// Units holds the hidden units, four to a word.
type Units [Width / 4]uint64

// paddedRows is the power of two above Rows: an index modulo it needs no bounds check.
const paddedRows = 1 << 14

// Rows are held with an offset that makes them positive, so that adding words never
// borrows between units. The bias takes the offset off again, and adds signBit.
const (
	rowOffset = 128
	signBit   = 0x8000
)

// A layer is the rows of one class, laid out for speed.
type layer struct {
	rows   [paddedRows]Units
	reader *Reader
}

// newLayer returns the layer of the bytes that [RowWeights.Append] wrote.
func newLayer(data *[Width * Rows]byte) *layer {
	l := &layer{reader: NewReader()}
	for unit := range Width {
		for row, weight := range data[unit*Rows:][:Rows] {
			l.rows[row][unit/4] |= uint64(weight^rowOffset) << (unit % 4 * 16)
		}
	}
	return l
}

// A total is a layer with a bias and the weights of one output.
type total struct {
	layer   *layer
	bias    Units
	weights output
}

// total returns one output of the layer.
func (l *layer) total(bias, weights *[Width]int16) total {
	t := total{layer: l, weights: newOutput(weights)}
	for i, b := range bias {
		t.bias[i/4] |= uint64(uint16(b)+signBit-Patterns*rowOffset) << (i % 4 * 16)
	}
	return t
}

// of returns the output for the mover's and the opponent's stones, in Units, and
// leaves the hidden units in units.
func (t *total) of(own, opp morris.Set, units *Units) int32 {
	var at [Patterns]uint16
	t.layer.reader.Read(own, opp, &at)
	rows := &t.layer.rows
	row := func(i int) *Units { return &rows[at[i]%paddedRows] }
	r0, r1, r2, r3, r4, r5 := row(0), row(1), row(2), row(3), row(4), row(5)
	r6, r7, r8, r9, r10 := row(6), row(7), row(8), row(9), row(10)
	sum := func(i int) uint64 {
		return t.bias[i] + r0[i] + r1[i] + r2[i] + r3[i] + r4[i] + r5[i] + r6[i] + r7[i] + r8[i] + r9[i] + r10[i]
	}
	units[0], units[1], units[2], units[3] = rectify(sum(0)), rectify(sum(1)), rectify(sum(2)), rectify(sum(3))
	units[4], units[5], units[6], units[7] = rectify(sum(4)), rectify(sum(5)), rectify(sum(6)), rectify(sum(7))
	return t.weights.total(units)
}

// rectify takes signBit off four units, and zeroes those that were below it.
func rectify(word uint64) uint64 {
	signs := word & (signBit * 0x0001_0001_0001_0001)
	return word & (signs - signs>>15)
}

// An output holds the weights of one total, two to a word. They are in the opposite order
// to the units, so that one multiplication leaves the sum of two products in its upper half.
type output [Width / 2]uint64

func newOutput(weights *[Width]int16) (o output) {
	for i, weight := range weights {
		o[i/4*2+i%2] += uint64(weight) << (32 - i%4/2*32)
	}
	return o
}

func (o *output) total(units *Units) int32 {
	const alternate = 0x0000ffff_0000ffff
	word := func(i int) uint64 { return units[i]&alternate*o[2*i] + units[i]>>16&alternate*o[2*i+1] }
	// The first term keeps a negative lower half from borrowing.
	sum := 1<<31 + word(0) + word(1) + word(2) + word(3) + word(4) + word(5) + word(6) + word(7)
	return int32(sum >> 32)
}
