// Package network is the small neural network that evaluates a position.
//
// It sees a board as eleven overlapping [Patterns]. The way in which each is filled with
// stones picks a row of [Width] numbers. The rows are added to a bias, the negative sums
// are set to zero, and two weighted totals of the rest give the mover's advantage and the
// distance to the next mill. The rows belong to a [Class] of positions, such as late
// placing, and the bias and output weights to a [Stage].
//
// The arithmetic is in integers, four to a machine word, because WebAssembly from Go has
// no vector instructions. Loops are costly there too, so the hot ones are unrolled.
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

// RowWeights are the rows of one class.
type RowWeights [Rows][Width]int8

// Append appends the rows, unit by unit because that compresses best.
func (r *RowWeights) Append(data []byte) []byte {
	for i := range Width * Rows {
		data = append(data, byte(r[i%Rows][i/Rows]))
	}
	return data
}

// Weights are a network as the trainer makes it and a file holds it.
type Weights struct {
	Family *Family
	Rows   []RowWeights // by class
	Heads  []Head       // by stage
}

// NewWeights returns weights of the family's size that are all zero.
func (f *Family) NewWeights() *Weights {
	return &Weights{f, make([]RowWeights, f.Classes), make([]Head, f.Stages())}
}

// Write writes each class's rows, a signed byte for each weight. Then it writes each
// stage's bias, advantage and distance weights, as little-endian 16-bit numbers.
func (w *Weights) Write(out io.Writer) error {
	var data []byte
	for class := range w.Rows {
		data = w.Rows[class].Append(data)
	}
	if _, err := out.Write(data); err != nil {
		return err
	}
	return binary.Write(out, binary.LittleEndian, w.Heads)
}

// ReadWeights undoes [Weights.Write].
func (f *Family) ReadWeights(in io.Reader) (*Weights, error) {
	w := f.NewWeights()
	return w, f.read(in, func(class Class, data *[Width * Rows]byte) {
		for i, weight := range data {
			w.Rows[class][i%Rows][i/Rows] = int8(weight)
		}
	}, func(stage Stage, h *Head) { w.Heads[stage] = *h })
}

func (f *Family) read(in io.Reader, rows func(Class, *[Width * Rows]byte), head func(Stage, *Head)) error {
	data := new([Width * Rows]byte)
	for class := range Class(f.Classes) {
		if _, err := io.ReadFull(in, data[:]); err != nil {
			return err
		}
		rows(class, data)
	}
	var h Head
	for stage := range Stage(f.Stages()) {
		if _, err := io.ReadFull(in, data[:3*2*Width]); err != nil {
			return err
		}
		weight := func(i int) int16 { return int16(binary.LittleEndian.Uint16(data[2*i:])) }
		for i := range Width {
			h.Bias[i], h.Advantage[i], h.Distance[i] = weight(i), weight(Width+i), weight(2*Width+i)
		}
		head(stage, &h)
	}
	return nil
}

// A Network is weights laid out for speed. It never changes once it is read.
type Network struct{ heads []outputs }

type outputs struct {
	advantage total
	distance  output
}

// Read reads what [Weights.Write] wrote.
func (f *Family) Read(in io.Reader) (*Network, error) {
	n, layers := &Network{make([]outputs, f.Stages())}, make([]*layer, f.Classes)
	return n, f.read(in, func(class Class, data *[Width * Rows]byte) { layers[class] = newLayer(data) }, func(stage Stage, h *Head) {
		n.heads[stage].advantage = layers[f.Class(stage)].total(&h.Bias, &h.Advantage)
		n.heads[stage].distance = newOutput(&h.Distance)
	})
}

// Advantage returns how well the mover stands, in Units, and leaves the hidden
// units in units.
func (n *Network) Advantage(stage Stage, own, opp morris.Set, units *Units) int32 {
	return n.heads[stage].advantage.of(own, opp, units)
}

// Distance estimates the moves to the next mill or blockade, in Units of
// DistanceStep, from the units that Advantage left. It is meaningful only where
// one side is winning.
func (n *Network) Distance(stage Stage, units *Units) int32 {
	return n.heads[stage].distance.total(units)
}
