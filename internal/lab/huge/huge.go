// Package huge allocates large slices that are accessed at random.
package huge

import "unsafe"

// Make returns n zeros, on huge pages where the system has them. With small ones
// nearly every access would miss the TLB.
func Make[T ~uint8 | ~int16 | ~uint32 | ~uint64](n int) []T {
	const page = 2 << 20
	s := make([]T, n)
	if size := n * int(unsafe.Sizeof(s[0])); size >= page {
		advise(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), size))
	}
	return s
}
