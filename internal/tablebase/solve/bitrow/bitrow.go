// Package bitrow has the solver's inner loops: whole-row operations on vectors
// of one bit a position.
//
// Each has a portable form and one in assembly for x86-64 processors with AVX2
// and BMI2. The two give the same results.
package bitrow

import (
	"iter"
	"math/bits"
)

// blockWords is the number of words in a vector register.
const blockWords = 4

// A Row is a vector of bits. Its length is a result of [Words], and rows that
// meet in an operation have the same length.
type Row []uint64

// Words returns the length of a Row that holds n bits.
func Words(n int) int { return (n + 64*blockWords - 1) / (64 * blockWords) * blockWords }

// Has reports whether bit i is set.
func (r Row) Has(i uint32) bool { return r[i/64]>>(i%64)&1 != 0 }

// Set sets bit i.
func (r Row) Set(i uint32) { r[i/64] |= 1 << (i % 64) }

// SetAll sets the listed bits.
func (r Row) SetAll(list []uint32) {
	for _, i := range list {
		r.Set(i)
	}
}

// Unset clears bit i.
func (r Row) Unset(i uint32) { r[i/64] &^= 1 << (i % 64) }

// All yields the set bits in ascending order.
func (r Row) All() iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for i, word := range r {
			for ; word != 0; word &= word - 1 {
				if !yield(uint32(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// A Path is one of the two implementations of the operations. The zero Path is portable.
type Path struct{ vector bool }

// Fastest returns the best path that this processor has.
func Fastest() Path { return Path{vector: hasVectorPath()} }

// String names the path.
func (p Path) String() string {
	if p.vector {
		return "AVX2"
	}
	return "portable"
}

// And sets dst to a & b.
func (p Path) And(dst, a, b Row) {
	a, b = a[:len(dst)], b[:len(dst)]
	if p.vector {
		andVector(&dst[0], &a[0], &b[0], len(dst))
		return
	}
	for i := range dst {
		dst[i] = a[i] & b[i]
	}
}

// AndNot sets dst to a &^ b.
func (p Path) AndNot(dst, a, b Row) {
	a, b = a[:len(dst)], b[:len(dst)]
	if p.vector {
		andNotVector(&dst[0], &a[0], &b[0], len(dst))
		return
	}
	for i := range dst {
		dst[i] = a[i] &^ b[i]
	}
}

// Or sets dst to a | b.
func (p Path) Or(dst, a, b Row) {
	a, b = a[:len(dst)], b[:len(dst)]
	if p.vector {
		orVector(&dst[0], &a[0], &b[0], len(dst))
		return
	}
	for i := range dst {
		dst[i] = a[i] | b[i]
	}
}

// EitherPair sets dst to a&b | c&d.
func (p Path) EitherPair(dst, a, b, c, d Row) {
	a, b, c, d = a[:len(dst)], b[:len(dst)], c[:len(dst)], d[:len(dst)]
	if p.vector {
		eitherPairVector(&dst[0], &a[0], &b[0], &c[0], &d[0], len(dst))
		return
	}
	for i := range dst {
		dst[i] = a[i]&b[i] | c[i]&d[i]
	}
}

// OrPair adds a & b to dst.
func (p Path) OrPair(dst, a, b Row) { p.EitherPair(dst, a, b, dst, dst) }

// Select sets dst to a where mask is set, and to b elsewhere.
func (p Path) Select(dst, mask, a, b Row) {
	mask, a, b = mask[:len(dst)], a[:len(dst)], b[:len(dst)]
	if p.vector {
		selectVector(&dst[0], &mask[0], &a[0], &b[0], len(dst))
		return
	}
	for i := range dst {
		dst[i] = a[i]&mask[i] | b[i]&^mask[i]
	}
}

// Union sets dst to the union of some of the rows that lie end to end in rows:
// those whose number is a bit of chosen, which must not be 0.
func (p Path) Union(dst, rows Row, chosen uint32) {
	rows = rows[:bits.Len32(chosen)*len(dst)]
	if p.vector {
		unionVector(&dst[0], &rows[0], len(dst), chosen)
		return
	}
	clear(dst)
	for ; chosen != 0; chosen &= chosen - 1 {
		p.Or(dst, dst, rows[bits.TrailingZeros32(chosen)*len(dst):])
	}
}

// Count returns the number of set bits in r.
func (p Path) Count(r Row) (n int) {
	if p.vector {
		return countVector(&r[0], len(r))
	}
	for _, word := range r {
		n += bits.OnesCount64(word)
	}
	return n
}

// listSlack is how far List may write beyond its result.
const listSlack = 8

// ListBuffer returns a buffer for [Path.List] on rows of so many words.
func ListBuffer(words int) []uint32 { return make([]uint32, words*64+listSlack) }

// List returns the set bits of r in ascending order, in a [ListBuffer].
func (p Path) List(buffer []uint32, r Row) []uint32 {
	buffer = buffer[:len(r)*64+listSlack]
	if p.vector {
		return buffer[:listVector(&buffer[0], &r[0], len(r))]
	}
	buffer = buffer[:0]
	for i := range r.All() {
		buffer = append(buffer, i)
	}
	return buffer
}
