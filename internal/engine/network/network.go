// Package network is the learned judgement of a position.
//
// Each of a board's [Patterns] picks a row of [Width] numbers. The rows are added
// to a bias, the negative sums are set to zero, and two weighted totals of the
// rest give the mover's advantage and the distance to the next mill. The
// arithmetic is in integers, four to a machine word, because WebAssembly from Go
// has no vector instructions.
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

// A Network is weights laid out for speed. It never changes once it is read.
type Network struct {
	rows   [Classes][Rows]Units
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
	u0, u1, u2, u3, u4, u5, u6, u7 := h.bias[0], h.bias[1], h.bias[2], h.bias[3], h.bias[4], h.bias[5], h.bias[6], h.bias[7]
	for _, i := range &at {
		r := &rows[i]
		u0, u1, u2, u3, u4, u5, u6, u7 = u0+r[0], u1+r[1], u2+r[2], u3+r[3], u4+r[4], u5+r[5], u6+r[6], u7+r[7]
	}
	units[0], units[1], units[2], units[3] = rectify(u0), rectify(u1), rectify(u2), rectify(u3)
	units[4], units[5], units[6], units[7] = rectify(u4), rectify(u5), rectify(u6), rectify(u7)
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
	sum := uint64(1 << 31) // keeps a negative lower half from borrowing
	for i, word := range units {
		sum += word&alternate*o[2*i] + word>>16&alternate*o[2*i+1]
	}
	return int32(sum >> 32)
}
