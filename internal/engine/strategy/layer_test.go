package strategy

import (
	"math/rand/v2"
	"testing"

	"example.com/morris/internal/engine/network"
)

func TestTheFastOutputsAreThePlainOnesEvenIfTheyOverflow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var data [network.Width * network.Rows]byte
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	layer := NewLayer(&data)
	for try := range 20_000 {
		some := func() int16 { return int16(random.Uint32()) >> (try % 8) }
		var h Head
		for i := range network.Width {
			h.Bias[i], h.Safety[i], h.Promise[i] = some(), some(), some()
		}
		var rows [network.Patterns]uint16
		for i := range rows {
			rows[i] = uint16(random.IntN(network.Rows))
		}
		safety, promise := outputs(layer, &h, &rows)
		if s, p := plainOutputs(layer, &h, &rows); s != safety || p != promise {
			t.Fatalf("%+v with the rows %v gives %d and %d, want %d and %d", h, rows, safety, promise, s, p)
		}
	}
}
