package strategy

import "example.com/morris/internal/engine/network"

type units [network.Width]int16

// A Layer is the rows of a part's network, which all its stages share.
type Layer [network.Rows]units

// NewLayer returns the layer of the bytes that [network.RowWeights.Append] wrote.
func NewLayer(data *[network.Width * network.Rows]byte) *Layer {
	l := new(Layer)
	for unit := range network.Width {
		for row, weight := range data[unit*network.Rows:][:network.Rows] {
			l[row][unit] = int16(int8(weight))
		}
	}
	return l
}

// A Head is the weights of a part's network that belong to one stage.
type Head struct{ Bias, Safety, Promise [network.Width]int16 }

// plainOutputs returns the network's outputs for a board with some rows. A sum that
// overflows wraps round.
func plainOutputs(l *Layer, h *Head, rows *[network.Patterns]uint16) (safety, promise int32) {
	for i, unit := range h.Bias {
		for _, row := range rows {
			unit += l[row][i]
		}
		safety += int32(max(unit, 0)) * int32(h.Safety[i])
		promise += int32(max(unit, 0)) * int32(h.Promise[i])
	}
	return safety, promise
}
