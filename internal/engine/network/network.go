// Package network is the learned judgement of a position.
//
// Each of a board's [Patterns] picks a row of [Width] numbers. The rows are added
// to a bias, the negative sums are set to zero, and two weighted totals of the
// rest give the mover's advantage and the distance to the next mill. The
// arithmetic is in integers, four to a machine word, because WebAssembly from Go
// has no vector instructions. Its loops are costly too, so the hot ones are
// written out.
package network

import (
	"encoding/binary"
	"io"

	"example.com/morris"
)

const (
	// Width is the number of hidden units.
	Width = 32

	// RowUnit is 1.0 in a row or a bias.
	RowUnit = 24

	// HeadUnit is 1.0 in an output weight.
	HeadUnit = 256

	// Unit is 1.0 in an output.
	Unit = RowUnit * HeadUnit

	// Decisive is the advantage, in Units, at which a win is as likely as not.
	// The log-odds of a win are the advantage less this.
	Decisive = 3

	// DistanceStep is the number of moves that one Unit of distance stands for.
	DistanceStep = 10
)

// A Head is the part of the weights that belongs to one [Stage].
type Head struct {
	Bias      [Width]int16
	Advantage [Width]int16
	Distance  [Width]int16
}

// Weights are a network as the trainer makes it and a file holds it.
type Weights struct {
	Rows  [Classes][Rows][Width]int8
	Heads [Stages]Head
}

// Write writes the rows, unit by unit because that compresses best, and then the
// heads with their low bytes first.
func (w *Weights) Write(out io.Writer) error {
	var data []byte
	for class := range w.Rows {
		for i := range Width * Rows {
			data = append(data, byte(w.Rows[class][i%Rows][i/Rows]))
		}
	}
	for _, h := range &w.Heads {
		for _, part := range [...][Width]int16{h.Bias, h.Advantage, h.Distance} {
			for _, weight := range part {
				data = binary.LittleEndian.AppendUint16(data, uint16(weight))
			}
		}
	}
	_, err := out.Write(data)
	return err
}

// Units holds the hidden units, four to a word.
type Units [Width / 4]uint64

// An output holds the weights of one total, two to a word and crosswise to the
// units, so that one multiplication leaves two products added in its upper half.
type output [Width / 2]uint64

type head struct {
	bias                Units
	advantage, distance output
	class               Class
}

// paddedRows is the power of two above Rows: an index modulo it needs no bounds check.
const paddedRows = 1 << 14

// A Network is weights laid out for speed. It never changes once it is read.
type Network struct {
	rows   [Classes][paddedRows]Units
	heads  [Stages]head
	reader *Reader
}

// Rows are held with an offset that makes them positive, so that no unit borrows
// from its neighbour. The bias takes it off again, and adds signBit.
const (
	rowOffset = 128
	signBit   = 0x8000
)

// Read reads what [Weights.Write] wrote.
func Read(in io.Reader) (*Network, error) {
	n := &Network{reader: NewReader()}
	data := make([]byte, Rows*Width)
	for class := range n.rows {
		if _, err := io.ReadFull(in, data); err != nil {
			return nil, err
		}
		for unit := range Width {
			for row, weight := range data[unit*Rows:][:Rows] {
				n.rows[class][row][unit/4] |= uint64(weight^rowOffset) << (unit % 4 * 16)
			}
		}
	}
	for stage := range n.heads {
		if _, err := io.ReadFull(in, data[:3*2*Width]); err != nil {
			return nil, err
		}
		h := &n.heads[stage]
		h.class = Stage(stage).Class()
		weight := func(i int) uint64 { return uint64(int16(binary.LittleEndian.Uint16(data[2*i:]))) }
		for i := range Width {
			h.bias[i/4] |= uint64(uint16(weight(i)+signBit-Patterns*rowOffset)) << (i % 4 * 16)
			word, shift := i/4*2+i%2, 32-i%4/2*32
			h.advantage[word] += weight(Width+i) << shift
			h.distance[word] += weight(2*Width+i) << shift
		}
	}
	return n, nil
}

// Advantage returns how well the mover stands, in Units, and leaves the hidden
// units in units.
func (n *Network) Advantage(stage Stage, own, opp morris.Set, units *Units) int32 {
	var at [Patterns]uint16
	n.reader.Read(own, opp, &at)
	h := &n.heads[stage]
	rows := &n.rows[h.class]
	row := func(i int) *Units { return &rows[at[i]%paddedRows] }
	r0, r1, r2, r3, r4, r5 := row(0), row(1), row(2), row(3), row(4), row(5)
	r6, r7, r8, r9, r10 := row(6), row(7), row(8), row(9), row(10)
	sum := func(i int) uint64 {
		return h.bias[i] + r0[i] + r1[i] + r2[i] + r3[i] + r4[i] + r5[i] + r6[i] + r7[i] + r8[i] + r9[i] + r10[i]
	}
	units[0], units[1], units[2], units[3] = rectify(sum(0)), rectify(sum(1)), rectify(sum(2)), rectify(sum(3))
	units[4], units[5], units[6], units[7] = rectify(sum(4)), rectify(sum(5)), rectify(sum(6)), rectify(sum(7))
	return h.advantage.total(units)
}

// Distance estimates the moves to the next mill or blockade, in Units of
// DistanceStep, from the units that Advantage left. It is meaningful only where
// one side is winning.
func (n *Network) Distance(stage Stage, units *Units) int32 {
	return n.heads[stage].distance.total(units)
}

// rectify takes signBit off four units, and zeroes those that were below it.
func rectify(word uint64) uint64 {
	signs := word & (signBit * 0x0001_0001_0001_0001)
	return word & (signs - signs>>15)
}

func (o *output) total(units *Units) int32 {
	const alternate = 0x0000ffff_0000ffff
	word := func(i int) uint64 { return units[i]&alternate*o[2*i] + units[i]>>16&alternate*o[2*i+1] }
	// The first term keeps a negative lower half from borrowing.
	sum := 1<<31 + word(0) + word(1) + word(2) + word(3) + word(4) + word(5) + word(6) + word(7)
	return int32(sum >> 32)
}
