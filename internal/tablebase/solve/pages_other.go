//go:build !linux

package solve

import "runtime"

// A memory leaves the work to Go's heap.
type memory struct{}

// take gives no block, but collects, so that the planes just given back are used again
// before the heap grows.
func (*memory) take(int) (block []byte, stale [][]byte, free func()) {
	runtime.GC()
	return nil, nil, nil
}

func (*memory) release() {}
