package strategy

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"slices"
)

// NewFilter returns a filter that has the banned positions and none of the allowed. It goes
// through the allowed once, a slice at a time, and counts gives roughly how many of them
// are in each band. A position may come more than once. One that is both banned and
// allowed stays allowed.
func NewFilter(banned []Entry, counts *[Bands]int64, allowed iter.Seq[[]Entry]) Filter {
	var f Filter
	var bans [Bands]int64
	for _, e := range banned {
		bans[e.Band]++
	}
	for band, n := range bans {
		if n > 0 {
			f.depths[band] = 1 + bestLevels(n, counts[band])
		}
	}
	var sieve, final []equation
	for _, e := range banned {
		for level := uint8(1); level < f.depths[e.Band]; level++ {
			sieve = append(sieve, equation{atLevel(e.Key, level), 0})
		}
		final = append(final, equation{uint64(e.Key), 1})
	}
	f.sieve = solveRibbon(sieve)
	for entries := range allowed {
		for some := range slices.Chunk(entries, batchSize) {
			for passed := f.sift(some); passed != 0; passed &= passed - 1 {
				final = append(final, equation{uint64(some[bits.TrailingZeros64(passed)].Key), 0})
			}
		}
	}
	slices.SortFunc(final, func(a, b equation) int { return cmp.Compare(a.number<<1|uint64(a.bit), b.number<<1|uint64(b.bit)) })
	f.final = solveRibbon(slices.CompactFunc(final, func(a, b equation) bool { return a.number == b.number }))
	return f
}

// bestLevels returns the number of levels that takes the fewest bits. Another costs
// a bit for each ban, and saves one for half of the others that are left.
func bestLevels(bans, others int64) (levels uint8) {
	for ; others/2 > bans; others /= 2 {
		levels++
	}
	return levels
}

// An equation asks that a ribbon give a number a bit.
type equation struct {
	number uint64
	bit    uint8
}

// shardNumbers is the mean count of numbers in a shard. A larger one needs more
// bits to spare, and a smaller one more sizes to be stored.
const shardNumbers = 1024

// solveRibbon panics if a number is given two different bits.
func solveRibbon(equations []equation) ribbon {
	shards := make([][]probe, len(equations)/shardNumbers+1)
	for _, e := range equations {
		p := probeOf(e.number)
		p.flip ^= e.bit // It is now the parity that is wanted.
		shard := &shards[scale(p.shard, uint32(len(shards)))]
		*shard = append(*shard, p)
	}
	r := ribbon{starts: []uint32{0}}
	var s system
	for _, probes := range shards {
		slices.SortFunc(probes, func(a, b probe) int { return int(a.place) - int(b.place) })
		probes = slices.Compact(probes)
		// Each size places the probes anew, so try larger ones until the equations have a solution.
		size := max(len(probes), window)
		for !s.reduce(probes, size) {
			if size += 2; size > math.MaxUint16 {
				panic("a number has two bits")
			}
		}
		s.appendSolution(&r)
	}
	return r
}

// A system is linear equations over bits, in which the ith has its first unknown
// at i, or is empty.
type system struct {
	masks    []uint64
	parities []uint8
}

// reduce sets the system up by Gaussian elimination, and reports whether it has a solution.
func (s *system) reduce(probes []probe, size int) bool {
	s.masks, s.parities = append(s.masks[:0], make([]uint64, size)...), append(s.parities[:0], make([]uint8, size)...)
	for _, p := range probes {
		at, mask, parity := int(p.start(uint32(size))), p.mask, p.flip
		for mask != 0 && s.masks[at] != 0 {
			mask, parity = mask^s.masks[at], parity^s.parities[at]
			skip := bits.TrailingZeros64(mask) % 64
			at, mask = at+skip, mask>>skip
		}
		if mask != 0 {
			s.masks[at], s.parities[at] = mask, parity
		} else if parity != 0 {
			return false
		}
	}
	return true
}

// appendSolution solves the system from its last unknown back, and adds it to r as a shard.
func (s *system) appendSolution(r *ribbon) {
	start := int(r.starts[len(r.starts)-1])
	end := start + len(s.masks)
	r.starts = append(r.starts, uint32(end))
	r.words = append(r.words, make([]uint64, wordsFor(end)-len(r.words))...)
	var ahead uint64
	for i, mask := range slices.Backward(s.masks) {
		ahead <<= 1
		ahead |= uint64(bits.OnesCount64(ahead&mask)&1) ^ uint64(s.parities[i])
		r.words[(start+i)/64] |= ahead & 1 << ((start + i) % 64)
	}
}

func wordsFor(bits int) int { return (bits+63)/64 + 1 }
