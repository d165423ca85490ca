package tablebase

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// This is a range coder over 64-bit integers that moves 32 bits at a time. Every
// distribution has the same total, a power of two, so neither side divides.
const (
	totalBits = 15
	total     = 1 << totalBits
	minWidth  = 1 << 32
)

// A token is a symbol in its context: the place of its lower bound in a model.
type token = uint32

// A narrower is [narrow], or its twin in assembly.
type narrower func(low, width uint64, bounds []uint16, tokens []token) (newLow, newWidth, carry uint64, coded int)

// rangeEncode appends the code of the tokens to out.
func rangeEncode(out []byte, bounds []uint16, tokens []token, narrow narrower) []byte {
	start := len(out)
	low, width, carry := uint64(0), uint64(1<<64-1), uint64(0)
	for len(tokens) > 0 {
		var coded int
		low, width, carry, coded = narrow(low, width, bounds, tokens)
		if tokens = tokens[coded:]; width < minWidth {
			out = appendTop(out, low, carry)
			low, width, carry = low<<32, width<<32, 0
		}
	}
	// The range holds a number that ends in 32 zeros, and the decoder supplies those.
	low, overflow := bits.Add64(low, minWidth-1, 0)
	out = appendTop(out, low, carry+overflow)
	return out[:start+len(bytes.TrimRight(out[start:], "\x00"))]
}

// narrow codes tokens until the range is too narrow for more. It calls nothing,
// so that its loop stays in registers.
func narrow(low, width uint64, bounds []uint16, tokens []token) (newLow, newWidth, carry uint64, coded int) {
	for i, t := range tokens {
		unit, from := width>>totalBits, bounds[t]
		var overflow uint64
		low, overflow = bits.Add64(low, unit*uint64(from), 0)
		carry, width = carry+overflow, unit*uint64(bounds[t+1]-from)
		if width < minWidth {
			return low, width, carry, i + 1
		}
	}
	return low, width, carry, len(tokens)
}

// appendTop adds a carry to the number in out and appends the top half of low.
func appendTop(out []byte, low, carry uint64) []byte {
	for i := len(out) - 1; carry != 0; i-- {
		if out[i]++; out[i] != 0 {
			break
		}
	}
	return binary.BigEndian.AppendUint32(out, uint32(low>>32))
}

// A rangeDecoder reads any bytes as some symbols. Checksums tell whether they
// are the right ones.
type rangeDecoder struct {
	offset, width uint64 // of the code within the range
	data          []byte
}

func newRangeDecoder(data []byte) rangeDecoder {
	d := rangeDecoder{data: data}
	d.refill()
	d.refill()
	d.width = 1<<64 - 1
	return d
}

func (d *rangeDecoder) refill() {
	var word [4]byte
	d.data = d.data[copy(word[:], d.data):]
	d.offset, d.width = d.offset<<32|uint64(binary.BigEndian.Uint32(word[:])), d.width<<32
}

// decode reads a symbol, given the bounds of its context.
func (d *rangeDecoder) decode(bounds []uint16) (symbol int) {
	unit, from := d.width>>totalBits, uint64(0)
	to := unit * uint64(bounds[1])
	for d.offset >= to && symbol+2 < len(bounds) {
		symbol++
		from, to = to, unit*uint64(bounds[symbol+1])
	}
	d.offset, d.width = d.offset-from, to-from
	if d.width < minWidth {
		d.refill()
	}
	return symbol
}
