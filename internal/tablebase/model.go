package tablebase

import (
	"bytes"
	"fmt"
	"math/bits"
)

// A model gives the chance of every symbol in every context. It is counted once
// for a table and stored with it, because a block is too short to learn from.
type model struct {
	groups, classes, distances section

	// bounds holds, for each context, 0 and then the running totals of its
	// symbols' frequencies.
	bounds []uint16
}

// A section is the contexts of one kind of symbol.
type section struct{ start, contexts, symbols int }

func (s section) stride() int { return s.symbols + 1 }
func (s section) end() int    { return s.start + s.contexts*s.stride() }

func (s section) token(context, symbol int) token {
	return token(s.start + context*s.stride() + symbol)
}

func (m *model) context(s section, context int) []uint16 {
	return m.bounds[s.token(context, 0):][:s.stride()]
}

func (m *model) sections() []section { return []section{m.groups, m.classes, m.distances} }

// A count is stored in a byte, as a float with two bits after the leading one.
func packCount(n uint32) byte {
	if n < 4 {
		return byte(n)
	}
	exponent := bits.Len32(n) - 3
	return byte(exponent*4) + byte(n>>exponent)
}

func unpackCount(b byte) uint64 {
	if b < 4 {
		return uint64(b)
	}
	return uint64(4+b%4) << (b/4 - 1)
}

// maxCount is the greatest result of packCount. Each byte above it stands for a
// run of zeros.
const (
	maxCount = 127
	maxZeros = 255 - maxCount
)

// pack returns the stored form of the counts of all tokens.
func (m *model) pack(counts []uint32) (packed []byte) {
	zeros := 0
	for _, s := range m.sections() {
		for context := range s.contexts {
			for _, n := range counts[s.token(context, 0):][:s.symbols] {
				if n == 0 {
					zeros++
					continue
				}
				for ; zeros > 0; zeros -= min(zeros, maxZeros) {
					packed = append(packed, byte(maxCount+min(zeros, maxZeros)))
				}
				packed = append(packed, packCount(n))
			}
		}
	}
	return packed
}

// unpack sets the model's bounds from the result of pack.
func (m *model) unpack(packed []byte) error {
	counts := make([]byte, 0, m.distances.end())
	for _, b := range packed {
		if len(counts)+max(1, int(b)-maxCount) > cap(counts) {
			return fmt.Errorf("%w: the model is too long", ErrDamaged)
		}
		if b > maxCount {
			counts = counts[:len(counts)+int(b)-maxCount]
		} else {
			counts = append(counts, b)
		}
	}
	counts = counts[:cap(counts)]

	m.bounds = make([]uint16, m.distances.end())
	for _, s := range m.sections() {
		none, even := make([]byte, s.symbols), make([]uint16, s.stride())
		setBounds(even, none)
		for context := range s.contexts {
			if bytes.Equal(counts[:s.symbols], none) { // as most are
				copy(m.context(s, context), even)
			} else {
				setBounds(m.context(s, context), counts[:s.symbols])
			}
			counts = counts[s.symbols:]
		}
	}
	return nil
}

// setBounds shares the total out by the counts, as if one more symbol had been
// seen and split among them all. The counts come from a sample, so no symbol may
// be impossible.
func setBounds(bounds []uint16, counts []byte) {
	symbols := uint64(len(counts))
	sum := uint64(1)
	for _, b := range counts {
		sum += unpackCount(b)
	}
	var running uint64
	for i, b := range counts {
		running += unpackCount(b)*symbols + 1
		bounds[i+1] = uint16(running*(total-symbols)/(sum*symbols)) + uint16(i+1)
	}
}
