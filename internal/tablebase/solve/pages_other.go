//go:build !linux

package solve

import "runtime"

// A pageAllocator leaves the work to Go's heap.
type pageAllocator struct{}

// allocate gives no block, but collects, so that the planes just given back are used again
// before the heap grows.
func (*pageAllocator) allocate(int) (block []byte, dirty [][]byte, free func()) {
	runtime.GC()
	return nil, nil, nil
}

func (*pageAllocator) release() {}
