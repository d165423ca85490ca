package solve

import (
	"context"
	"unsafe"

	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A plane holds one bit for each position of a shape.
type plane struct {
	shape
	bits bitrow.Row
	free func()
}

func (s *solver) newPlane(sh shape) plane {
	bits, free := allocate[uint64](s, len(sh.rows)*sh.words)
	return plane{sh, bits, free}
}

func (p *plane) row(i int) bitrow.Row { return p.bits[i*p.words:][:p.words] }

// values holds a result for each position of a shape. One in neither plane is drawn.
type values struct {
	won, lost plane

	// Only Morabaraba's moving sectors have the rest.
	late      latePositions
	shortcuts shortcuts
	doubtful  plane // where a barred slide may change the result; with no bits, that is anywhere
}

func (s *solver) newValues(sh shape) values { return values{won: s.newPlane(sh), lost: s.newPlane(sh)} }

func (v values) free() {
	v.shortcuts.free()
	freePlanes(v.won, v.lost, v.doubtful)
}

// freePlanes frees those that have any bits.
func freePlanes(planes ...plane) {
	for _, p := range planes {
		if p.bits != nil {
			p.free()
		}
	}
}

// allocate returns n zeros and a function that gives them back. Large blocks
// bypass the garbage collector where they can, so that the peak of memory is
// what is in use and no more.
func allocate[T uint8 | uint64](s *solver, n int) ([]T, func()) {
	if size := n * int(unsafe.Sizeof(T(0))); size >= pageSize {
		if block, dirty, free := s.pages.allocate(size); block != nil {
			s.each(context.Background(), len(dirty), func(_ *worker, i int) { clear(dirty[i]) })
			return unsafe.Slice((*T)(unsafe.Pointer(&block[0])), n), free
		}
	}
	return make([]T, n), func() {}
}

// pageSize is that of a huge page.
const pageSize = 2 << 20
