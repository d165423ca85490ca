package proof

import (
	"math/bits"
	"sync/atomic"
)

// A set has a bit for each slot of a layout.
type set struct {
	layout
	words []uint64
}

func newSet(l layout) *set { return &set{l, make([]uint64, l.slots()/64)} }

func (s *set) row(row int) []uint64 { return s.words[uint64(row)*s.width/64:][:s.width/64] }

func (s *set) has(slot uint64) bool { return atomic.LoadUint64(&s.words[slot/64])>>(slot%64)&1 != 0 }

// add may run on several goroutines at once.
func (s *set) add(slot uint64) {
	if !s.has(slot) {
		atomic.OrUint64(&s.words[slot/64], 1<<(slot%64))
	}
}

func (s *set) count() (n int64) {
	for _, word := range s.words {
		n += int64(bits.OnesCount64(word))
	}
	return n
}

// holds is for a set whose rows are the mover's stones.
func (s *set) holds(p position) bool { return s.has(s.slot(s.home(p.mover), p.waiter)) }
