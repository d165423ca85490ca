//go:build !linux

package solve

import "runtime"

// mapPages leaves the work to Go's heap, but collects first, so that the planes
// just given back are used again before the heap grows.
func mapPages(int) (pages []byte, free func()) {
	runtime.GC()
	return nil, nil
}
