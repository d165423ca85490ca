package fit

import (
	"math/rand/v2"
	"testing"

	"example.com/morris/internal/engine/network"
)

func TestVectorsEqualTheirPlainForms(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	rows := new([network.Rows]vector)
	for range 100 {
		var got, other vector
		for i := range got {
			got[i], other[i] = float32(random.NormFloat64()), float32(random.IntN(7)-3)*random.Float32()
		}
		want, factor := got, random.Float32()
		if dot(&got, &other) != plainDot(&got, &other) {
			t.Fatalf("the dot products of %v and %v differ", got, other)
		}
		var chosen [network.Patterns]uint16
		for i := range chosen {
			chosen[i] = uint16(random.IntN(network.Rows))
			rows[chosen[i]][random.IntN(network.Width)] = random.Float32()
		}
		addRows(&got, rows, &chosen)
		plainAddRows(&want, rows, &chosen)
		addScaled(&got, &other, factor)
		maskByPositive(&got, &other)
		plainAddScaled(&want, &other, factor)
		plainMaskByPositive(&want, &other)
		if got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
