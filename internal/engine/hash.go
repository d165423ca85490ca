package engine

import "example.com/morris"

// hashBits sizes the hash table: 2^18 entries of 16 bytes. A phone can spare that,
// and it is enough for Master's searches.
const hashBits = 18

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
)

// An entry is what one search of a board found. Its key is the whole board.
type entry struct {
	key        uint64
	score      int16
	move       morris.Move
	depth      int8
	bound      bound
	generation uint8 // of the search that stored it
}

// A hashTable remembers boards in pairs of entries: the first keeps the deepest
// result of the current search, and the second the latest.
type hashTable struct {
	pairs      [1 << (hashBits - 1)][2]entry
	generation uint8
}

// goldenRatio is the multiplier of Fibonacci hashing.
const goldenRatio = 0x9e3779b97f4a7c15

func (t *hashTable) pair(key uint64) *[2]entry {
	return &t.pairs[(key^key>>29)*goldenRatio>>(64-hashBits+1)]
}

// find returns the entry for key, or nil.
func (t *hashTable) find(key uint64) *entry {
	switch pair := t.pair(key); key {
	case pair[0].key:
		return &pair[0]
	case pair[1].key:
		return &pair[1]
	}
	return nil
}

func (t *hashTable) store(key uint64, m morris.Move, s Score, b bound, depth, ply int) {
	pair := t.pair(key)
	slot := &pair[1]
	if first := &pair[0]; first.key == key || first.generation != t.generation || int(first.depth) <= depth {
		slot = first
	}
	*slot = entry{key, int16(shiftByPlies(s, ply)), m, int8(depth), b, t.generation}
}

// shiftByPlies adjusts the distance in the score of a forced or proven result. The hash
// table counts it from the stored board, and the search from its root.
func shiftByPlies(s Score, plies int) Score {
	switch {
	case s >= Proven:
		return s + Score(plies)
	case s <= -Proven:
		return s - Score(plies)
	}
	return s
}
