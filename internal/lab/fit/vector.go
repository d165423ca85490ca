package fit

import "example.com/morris/internal/engine/network"

// A vector has a number for each hidden unit. Fitting spends its time in four
// operations on vectors, so on amd64 they are in assembly. The plain forms here
// round in the same order, and so give the same weights.
type vector = [network.Width]float32

func plainAddScaled(to, from *vector, factor float32) {
	for i := range to {
		to[i] += float32(factor * from[i])
	}
}

func plainAddRows(to *vector, rows *[network.Rows]vector, chosen *[network.Patterns]uint16) {
	for _, row := range chosen {
		plainAddScaled(to, &rows[row], 1)
	}
}

func plainDot(a, b *vector) float32 {
	var sums [4]float32
	for i := range a {
		sums[i%4] += float32(a[i] * b[i])
	}
	return (sums[0] + sums[2]) + (sums[1] + sums[3])
}

func plainMaskByPositive(v, mask *vector) {
	for i := range v {
		if mask[i] <= 0 {
			v[i] = 0
		}
	}
}
