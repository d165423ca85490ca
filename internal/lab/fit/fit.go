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
	rowRate        = 2
	headRate       = 0.6
	initialSquares = 150 // the sum of squared gradients that every vector starts with
)

// parameters are a vector of weights with a learning rate of its own (Adagrad): the more
// gradient it has had, the smaller its steps. Rare patterns need that.
type parameters struct {
	weights vector
	squares float32
}

func (p *parameters) update(direction *vector, length, factor, rate float32) {
	update(&p.weights, &p.squares, direction, length, factor, rate)
}

// update moves weights against a gradient, which is given as a direction, its squared
// length and a factor.
func update(weights *vector, squares *float32, direction *vector, length, factor, rate float32) {
	*squares += length * factor * factor
	addScaled(weights, direction, -factor*rate/float32(math.Sqrt(float64(*squares+initialSquares))))
}

// Rows are the weights that the stages of a class share. They start at zero. Those that no
// board uses stay zero, and so take no space in a compressed file.
type Rows struct {
	// These are each row's parameters, kept apart so that its weights fill two cache lines.
	weights [network.Rows]vector
	squares [network.Rows]float32
}

// A Head is the weights of one stage.
type Head struct {
	bias    parameters
	outputs [2]parameters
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
	maskByPositive(&p.units, &p.units)
	p.Outputs = [2]float32{dot(&p.units, &h.outputs[0].weights), dot(&p.units, &h.outputs[1].weights)}
}

// Backward takes one step of gradient descent, given the slope of the loss in each of p's
// outputs. The learning rates are multiplied by rateScale.
func (r *Rows) Backward(p *Pass, h *Head, slopes [2]float32, rateScale float32) {
	var slope vector
	addScaled(&slope, &h.outputs[0].weights, slopes[0])
	addScaled(&slope, &h.outputs[1].weights, slopes[1])
	maskByPositive(&slope, &p.units)
	slopeLength, unitLength := dot(&slope, &slope), dot(&p.units, &p.units)
	h.outputs[0].update(&p.units, unitLength, slopes[0], rateScale*headRate)
	h.outputs[1].update(&p.units, unitLength, slopes[1], rateScale*headRate)
	h.bias.update(&slope, slopeLength, 1, rateScale*rowRate)
	for _, row := range &p.rows {
		update(&r.weights[row], &r.squares[row], &slope, slopeLength, 1, rateScale*rowRate)
	}
}

func round(weight, unit float32) int16 { return int16(math.Round(float64(weight * unit))) }

// Round returns the rows as the network holds them, each rounded to a multiple of the given
// number. A larger number makes a smaller file.
func (r *Rows) Round(multiple int16) (rounded network.RowWeights) {
	most := math.MaxInt8 / multiple
	for row := range r.weights {
		for i, weight := range r.weights[row] {
			rounded[row][i] = int8(multiple * min(max(round(weight, network.RowUnit/float32(multiple)), -most), most))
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
