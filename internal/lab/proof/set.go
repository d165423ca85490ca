package proof

import (
	"math/bits"
	"sync/atomic"

	"example.com/morris/internal/lab/huge"
)

// A set has a bit for each slot of a layout.
type set struct {
	layout
	words []uint64
}

func newSet(l layout) *set { return &set{l, huge.Make[uint64](int(l.slots() / 64))} }

// A row is the bits of some columns, for one goroutine at a time.
type row []uint64

func (r row) add(column uint32) { r[column/64] |= 1 << (column % 64) }

func (s *set) row(i int) row { return s.words[uint64(i)*s.width/64:][:s.width/64] }

func (s *set) has(slot uint64) bool { return atomic.LoadUint64(&s.words[slot/64])>>(slot%64)&1 != 0 }

// addAll may run on several goroutines at once. It overwrites slots.
func (s *set) addAll(slots []uint64) {
	var n int
	for _, slot := range slots { // Cache misses overlap in this loop.
		slots[n] = slot
		n += oneIf(!s.has(slot))
	}
	for _, slot := range slots[:n] {
		atomic.OrUint64(&s.words[slot/64], 1<<(slot%64))
	}
}

func (s *set) count() (n int64) {
	for _, word := range s.words {
		n += int64(bits.OnesCount64(word))
	}
	return n
}

// holds reports whether a set whose rows are the mover's stones has p.
func (s *set) holds(p position) bool { return s.has(s.slot(s.mapToRow(p.mover), p.other)) }
