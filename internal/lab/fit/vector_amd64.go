package fit

import "example.com/morris/internal/engine/network"

// addScaled adds from, times factor, to to.
//
//go:noescape
func addScaled(to, from *vector, factor float32)

//go:noescape
func addRows(to *vector, rows *[network.Rows]vector, chosen *[network.Patterns]uint16)

//go:noescape
func dot(a, b *vector) float32

// maskByPositive zeroes each element of v whose element of mask is not positive.
//
//go:noescape
func maskByPositive(v, mask *vector)
