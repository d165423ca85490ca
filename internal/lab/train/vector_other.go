//go:build !amd64

package train

func addScaled(to, from *vector, factor float32) { plainAddScaled(to, from, factor) }
func dot(a, b *vector) float32                   { return plainDot(a, b) }
func keep(v, where *vector)                      { plainKeep(v, where) }
