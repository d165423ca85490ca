package solve

import (
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// reserved is the address space of a pageAllocator. Only the pages in use cost anything.
const reserved = min(32<<30, 1<<(strconv.IntSize-2))

// A pageAllocator hands out huge pages, because transposing a plane writes all over it and small
// pages would miss the TLB on every write. It reuses pages, since clearing one is quicker than
// getting one from the kernel, but never keeps more than were once in use together.
type pageAllocator struct {
	space []byte
	pages []pageState
	peak  int // pages that were ever in use together
}

type pageState uint8

const (
	absent pageState = iota
	idle
	inUse
)

// allocate returns a block, the parts of it that are not zero, and a function that gives it
// back. The block is nil if the kernel refuses.
func (a *pageAllocator) allocate(size int) (block []byte, dirty [][]byte, free func()) {
	if a.space == nil {
		space, err := unix.Mmap(-1, 0, reserved, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE|unix.MAP_NORESERVE)
		if err != nil {
			return nil, nil, nil
		}
		_ = unix.Madvise(space, unix.MADV_HUGEPAGE) // Only advice: small pages work too.
		a.space, a.pages = space, make([]pageState, reserved/pageSize)
	}
	count, first := (size+pageSize-1)/pageSize, 0
	for i, state := range a.pages {
		if i == first+count {
			break
		} else if state == inUse {
			first = i + 1
		}
	}
	if first+count > len(a.pages) {
		return nil, nil, nil
	}
	for i := first; i < first+count; i++ {
		if a.pages[i] == idle {
			dirty = append(dirty, a.page(i))
		}
		a.pages[i] = inUse
	}
	a.trim()
	return a.space[first*pageSize:][:size], dirty, func() {
		for i := first; i < first+count; i++ {
			a.pages[i] = idle
		}
	}
}

func (a *pageAllocator) page(i int) []byte { return a.space[i*pageSize:][:pageSize] }

// trim gives the kernel the idle pages that would raise the peak, from the top.
func (a *pageAllocator) trim() {
	var count [inUse + 1]int
	for _, state := range a.pages {
		count[state]++
	}
	a.peak = max(a.peak, count[inUse])
	spare := count[inUse] + count[idle] - a.peak
	for i, state := range slices.Backward(a.pages) {
		if spare > 0 && state == idle && unix.Madvise(a.page(i), unix.MADV_DONTNEED) == nil {
			a.pages[i], spare = absent, spare-1
		}
	}
}

// release ends the life of every block.
func (a *pageAllocator) release() {
	if a.space != nil {
		_ = unix.Munmap(a.space)
	}
}
