//go:build !amd64

package fit

import "example.com/morris/internal/engine/network"

func addScaled(to, from *vector, factor float32) { plainAddScaled(to, from, factor) }
func dot(a, b *vector) float32                   { return plainDot(a, b) }
func maskByPositive(v, mask *vector)             { plainMaskByPositive(v, mask) }

func addRows(to *vector, rows *[network.Rows]vector, chosen *[network.Patterns]uint16) {
	plainAddRows(to, rows, chosen)
}
