package morris

// A Symmetry is a way to map a board onto itself that keeps its links and mills.
// What it makes of a point, a set or a position is called an image. A position and
// its images play alike, so a table or a book needs to hold only one of them.
//
// Symmetries are numbered from 0 to 15 in the same way on every board. 0 to 3 rotate
// the board clockwise by so many quarter turns, so the zero Symmetry changes nothing.
// 4 to 7 first mirror it in the diagonal through its top left corner. 8 to 15 do as
// 0 to 7 do, and also swap the outer ring with the inner.
type Symmetry uint8

// The bits of a Symmetry.
const (
	quarterTurns Symmetry = 3
	mirrors      Symmetry = 4
	swapsRings   Symmetry = 8
)

// Symmetries returns the board's 16 symmetries, in the order of their numbers.
func (b *Board) Symmetries() []Symmetry {
	return []Symmetry{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
}

// Point returns the image of p, or NoPoint if p is on no board.
func (s Symmetry) Point(p Point) Point {
	if p.Set() == 0 {
		return NoPoint
	}
	ring, place := p/ringSize, p%ringSize // as [Set] lays them out
	if s&mirrors != 0 {
		place = ringSize - place
	}
	if s&swapsRings != 0 {
		ring = [...]Point{1: 3, 2: 2, 3: 1, 5: 6, 6: 5}[ring]
	}
	return ring*ringSize + (place+2*Point(s&quarterTurns))%ringSize
}

// Set returns the images of some points.
func (s Symmetry) Set(points Set) (image Set) {
	for ; points != 0; points &= points - 1 {
		image |= s.Point(points.First()).Set()
	}
	return image
}

// Position returns the image of p. Its stones and barred slides move, and the rest
// stays as it is.
func (s Symmetry) Position(p Position) Position {
	p.mover, p.other = s.Set(p.mover), s.Set(p.other)
	p.moverBarred = slide{s.Point(p.moverBarred.from), s.Point(p.moverBarred.to)}
	p.otherBarred = slide{s.Point(p.otherBarred.from), s.Point(p.otherBarred.to)}
	return p
}

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry {
	if s&mirrors != 0 {
		return s
	}
	return s&^quarterTurns | -s&quarterTurns
}
