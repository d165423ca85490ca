package solve

import (
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// reserved is the address space of a memory. Only the pages in use cost anything.
const reserved = min(32<<30, 1<<(strconv.IntSize-2))

// A memory hands out huge pages: turning a plane writes all over it, and small pages
// would miss the TLB on every write. It uses pages again, since the kernel takes longer
// to supply one than we to clear it, but never keeps more than were once in use together.
type memory struct {
	space []byte
	pages []pageState
	most  int // pages that were ever in use together
}

type pageState uint8

const (
	absent pageState = iota
	idle
	inUse
)

// take returns a block, the parts of it that are not zero, and a function that gives it
// back. The block is nil if the kernel refuses.
func (m *memory) take(size int) (block []byte, stale [][]byte, free func()) {
	if m.space == nil {
		space, err := unix.Mmap(-1, 0, reserved, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE|unix.MAP_NORESERVE)
		if err != nil {
			return nil, nil, nil
		}
		_ = unix.Madvise(space, unix.MADV_HUGEPAGE) // Only advice: small pages work too.
		m.space, m.pages = space, make([]pageState, reserved/pageSize)
	}
	count, first := (size+pageSize-1)/pageSize, 0
	for i, state := range m.pages {
		if i == first+count {
			break
		} else if state == inUse {
			first = i + 1
		}
	}
	if first+count > len(m.pages) {
		return nil, nil, nil
	}
	for i := first; i < first+count; i++ {
		if m.pages[i] == idle {
			stale = append(stale, m.page(i))
		}
		m.pages[i] = inUse
	}
	m.trim()
	return m.space[first*pageSize:][:size], stale, func() {
		for i := first; i < first+count; i++ {
			m.pages[i] = idle
		}
	}
}

func (m *memory) page(i int) []byte { return m.space[i*pageSize:][:pageSize] }

// trim gives the kernel the idle pages that would raise the peak, from the top.
func (m *memory) trim() {
	var count [inUse + 1]int
	for _, state := range m.pages {
		count[state]++
	}
	m.most = max(m.most, count[inUse])
	spare := count[inUse] + count[idle] - m.most
	for i, state := range slices.Backward(m.pages) {
		if spare > 0 && state == idle && unix.Madvise(m.page(i), unix.MADV_DONTNEED) == nil {
			m.pages[i], spare = absent, spare-1
		}
	}
}

// release ends the life of every block.
func (m *memory) release() {
	if m.space != nil {
		_ = unix.Munmap(m.space)
	}
}
