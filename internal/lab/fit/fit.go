// Package fit is gradient descent for one class of the network, in floating point.
// What the two outputs mean is up to the caller.
package fit

import (
	"math"
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

// The rates were chosen by the loss on held-out boards of six stones against four.
const (
	rowRate  = 2
	headRate = 0.6
	damping  = 150 // the squared gradient that a part starts out with
)

// A part is a vector of weights that learns at a pace of its own (Adagrad): the
// more gradient it has had, the smaller its steps. Rare patterns need that.
type part struct {
	weights vector
	squares float32
}

func (p *part) step(direction *vector, length, factor, rate float32) {
	step(&p.weights, &p.squares, direction, length, factor, rate)
}

// step moves a part against a gradient, given as a direction, its squared length
// and a factor.
func step(weights *vector, squares *float32, direction *vector, length, factor, rate float32) {
	*squares += length * factor * factor
	addScaled(weights, direction, -factor*rate/float32(math.Sqrt(float64(*squares+damping))))
}

// Rows are the weights that the stages of a class share. They start at zero, where
// those that no board uses stay, and cost no space.
type Rows struct {
	// A part for each row, kept apart so that its weights fill two cache lines.
	weights [network.Rows]vector
	squares [network.Rows]float32
}

// A Head is the weights of one stage.
type Head struct {
	bias    part
	outputs [2]part
}

// NewHead returns a head whose units differ in their bias and in what they stand for.
func NewHead(random *rand.Rand) (h Head) {
	for i := range network.Width {
		h.bias.weights[i] = 0.6*random.Float32() - 0.1
		h.outputs[0].weights[i] = float32(i%2*2-1) * (0.2 + 0.4*random.Float32())
		h.outputs[1].weights[i] = 0.4*random.Float32() - 0.2
	}
	return h
}

// A Pass is what the weights made of one board.
type Pass struct {
	Outputs [2]float32

	rows  [network.Patterns]uint16
	units vector
}

// Forward fills p, for the mover's and the opponent's stones.
func (r *Rows) Forward(p *Pass, h *Head, own, opp morris.Set) {
	network.NewReader().Read(own, opp, &p.rows)
	p.units = h.bias.weights
	addRows(&p.units, &r.weights, &p.rows)
	keep(&p.units, &p.units)
	p.Outputs = [2]float32{dot(&p.units, &h.outputs[0].weights), dot(&p.units, &h.outputs[1].weights)}
}

// Backward takes one step, given the slope of the loss in each of p's outputs.
func (r *Rows) Backward(p *Pass, h *Head, slopes [2]float32, pace float32) {
	var slope vector
	addScaled(&slope, &h.outputs[0].weights, slopes[0])
	addScaled(&slope, &h.outputs[1].weights, slopes[1])
	keep(&slope, &p.units)
	slopeLength, unitLength := dot(&slope, &slope), dot(&p.units, &p.units)
	h.outputs[0].step(&p.units, unitLength, slopes[0], pace*headRate)
	h.outputs[1].step(&p.units, unitLength, slopes[1], pace*headRate)
	h.bias.step(&slope, slopeLength, 1, pace*rowRate)
	for _, row := range &p.rows {
		step(&r.weights[row], &r.squares[row], &slope, slopeLength, 1, pace*rowRate)
	}
}

func round(weight, unit float32) int16 { return int16(math.Round(float64(weight * unit))) }

// Round returns the rows as the network holds them, in multiples of grain. A
// coarser one makes a smaller file.
func (r *Rows) Round(grain int16) (rounded network.RowWeights) {
	most := math.MaxInt8 / grain
	for row := range r.weights {
		for i, weight := range r.weights[row] {
			rounded[row][i] = int8(grain * min(max(round(weight, network.RowUnit/float32(grain)), -most), most))
		}
	}
	return rounded
}

// Bias returns the bias as the network holds it.
func (h *Head) Bias() (rounded [network.Width]int16) {
	for i, weight := range h.bias.weights {
		rounded[i] = round(weight, network.RowUnit)
	}
	return rounded
}

// Weights returns, as the network holds them, the weights that give a weighted sum
// of the two outputs.
func (h *Head) Weights(first, second float32) (rounded [network.Width]int16) {
	for i := range rounded {
		rounded[i] = round(float32(first*h.outputs[0].weights[i])+float32(second*h.outputs[1].weights[i]), network.HeadUnit)
	}
	return rounded
}
