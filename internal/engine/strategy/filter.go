package strategy

import "math/bits"

// Bands is the number of ranges into which the network's safety is divided. A filter treats
// each by itself, because bans are rare where safety is high.
const Bands = 128

// bandOf returns the band of a safety. Each is half a Unit wide, but for the first and last.
func bandOf(safety int32) uint8 { return uint8(min(max(safety>>7+Bands/2, 0), Bands-1)) }

// A Filter tells the banned positions of a stage from the others that the strategy may
// meet. For any other position its answer is arbitrary, which is why it needs only a few
// bits for each ban.
//
// A position is banned if its band's depth is above 0, the sieve gives 0 for
// key + 2⁴⁸ × level at each level from 1 to depth − 1, and the final ribbon gives 1 for
// the key. Each level of the sieve rules out half of the allowed positions that are left,
// so a band in which bans are rare has more levels.
type Filter struct {
	depths       [Bands]uint8 // 0 if the band has no bans, and otherwise one more than its levels
	sieve, final ribbon
}

// An Entry is a position as a filter knows it.
type Entry struct {
	Key  Key
	Band uint8
}

// batchSize is the most entries that a filter is asked about at once, since its answer has
// a bit for each. They go through each level together, so that their cache misses overlap.
const batchSize = 64

// has returns a bit for each entry that is banned.
func (f *Filter) has(entries []Entry) (banned uint64) {
	for rest := f.sift(entries); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		banned |= uint64(f.final.get(uint64(entries[i].Key))) << i
	}
	return banned
}

// sift returns a bit for each entry that passes every level of the sieve.
func (f *Filter) sift(entries []Entry) (passed uint64) {
	var left uint64
	for i, e := range entries {
		left |= uint64(min(f.depths[e.Band], 1)) << i
	}
	for level := uint8(1); left != 0; level++ {
		for rest := left; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			if e := entries[i]; level < f.depths[e.Band] {
				left &^= uint64(f.sieve.get(atLevel(e.Key, level))) << i
			} else {
				left, passed = left&^(1<<i), passed|1<<i
			}
		}
	}
	return passed
}

func atLevel(key Key, level uint8) uint64 { return uint64(key) | uint64(level)<<48 }

// A ribbon stores one bit for each of some numbers, but not the numbers, in little more
// than a bit each (Dillinger and Walzer, "Ribbon filter", 2021). To find a number's bit:
//
//  1. Let a be SplitMix64's output with the number as its state, and b its output for a.
//  2. The shard is a's upper half × shards / 2³². The start within it is
//     a's lower half × (its length − 63) / 2³².
//  3. Take the 64 bits from there, and mask them by b with its lowest bit set. The bit is
//     their parity, flipped if b is odd.
type ribbon struct {
	starts []uint32 // the first bit of each shard, and the end
	words  []uint64 // with one to spare
}

const window = 64

// A probe is where a number's bit is, in a shard of any size.
type probe struct {
	shard, place uint32 // as fractions of 2³²
	mask         uint64
	flip         uint8 // added to the parity, so that other numbers' bits are random
}

func probeOf(number uint64) probe {
	first := splitMix64(number)
	second := splitMix64(first)
	return probe{uint32(first >> 32), uint32(first), second | 1, uint8(second & 1)}
}

func splitMix64(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func scale(fraction, n uint32) uint32 { return uint32(uint64(fraction) * uint64(n) >> 32) }

func (p probe) start(shardSize uint32) uint32 { return scale(p.place, shardSize-window+1) }

func (r *ribbon) get(number uint64) uint8 {
	p := probeOf(number)
	shard := scale(p.shard, uint32(len(r.starts)-1))
	at := r.starts[shard] + p.start(r.starts[shard+1]-r.starts[shard])
	found := r.words[at/64]>>(at%64) | r.words[at/64+1]<<1<<(63-at%64)
	return uint8(bits.OnesCount64(found&p.mask)&1) ^ p.flip
}
