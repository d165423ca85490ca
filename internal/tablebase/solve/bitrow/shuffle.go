package bitrow

import "math/bits"

// A Shuffle moves some bits of one row to places in another, keeping their
// order. It is built once, a bit at a time, and then runs a word at a time.
type Shuffle struct {
	path               Path
	pieces             []piece
	fromWords, toWords int
}

// A piece is the bits that share a source word and a destination word. On the
// vector path it is one PEXT and one PDEP. The portable path has neither, so
// there the bits of a piece also share the distance that they move.
//
// The assembly knows this layout.
type piece struct {
	fromMask, toMask uint64
	from, to         uint32
}

func (p *piece) shift() int { return bits.TrailingZeros64(p.toMask) - bits.TrailingZeros64(p.fromMask) }

// NewShuffle returns a shuffle that moves nothing yet.
func (p Path) NewShuffle() *Shuffle { return &Shuffle{path: p} }

// Add makes the shuffle move one more bit. Both numbers must rise from call to call.
func (s *Shuffle) Add(from, to uint32) {
	next := piece{fromMask: 1 << (from % 64), toMask: 1 << (to % 64), from: from / 64, to: to / 64}
	s.fromWords, s.toWords = int(next.from)+1, int(next.to)+1
	if len(s.pieces) > 0 {
		last := &s.pieces[len(s.pieces)-1]
		if last.from == next.from && last.to == next.to && (s.path.vector || last.shift() == next.shift()) {
			last.fromMask |= next.fromMask
			last.toMask |= next.toMask
			return
		}
	}
	s.pieces = append(s.pieces, next)
}

// Forward adds the moved bits of src to dst.
func (s *Shuffle) Forward(dst, src Row) {
	dst, src = dst[:s.toWords], src[:s.fromWords]
	if s.path.vector {
		forwardVector(&dst[0], &src[0], &s.pieces[0], len(s.pieces))
		return
	}
	for i := range s.pieces {
		p := &s.pieces[i]
		dst[p.to] |= bits.RotateLeft64(src[p.from]&p.fromMask, p.shift())
	}
}

// Backward is Forward with every bit moving the other way.
func (s *Shuffle) Backward(dst, src Row) {
	dst, src = dst[:s.fromWords], src[:s.toWords]
	if s.path.vector {
		backwardVector(&dst[0], &src[0], &s.pieces[0], len(s.pieces))
		return
	}
	for i := range s.pieces {
		p := &s.pieces[i]
		dst[p.from] |= bits.RotateLeft64(src[p.to]&p.toMask, -p.shift())
	}
}

// BackwardExcept is Backward, but adds none of the bits in except.
func (s *Shuffle) BackwardExcept(dst, src, except Row) {
	dst, src, except = dst[:s.fromWords], src[:s.toWords], except[:s.fromWords]
	if s.path.vector {
		backwardExceptVector(&dst[0], &src[0], &except[0], &s.pieces[0], len(s.pieces))
		return
	}
	for i := range s.pieces {
		p := &s.pieces[i]
		dst[p.from] |= bits.RotateLeft64(src[p.to]&p.toMask, -p.shift()) &^ except[p.from]
	}
}
