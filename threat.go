package morris

// Targets returns the points to which c's stone on from could slide or fly, were
// it c's turn and c's hand empty.
func (p Position) Targets(c Color, from Point) Set {
	open := p.Empty()
	if barred := p.Barred(c); barred.From == from {
		open &^= barred.To.Set()
	}
	if p.Flies(c) {
		return open
	}
	return p.Board().Neighbours(from.Set()) & open
}

// Threats returns the points where c could close a mill, were it c's turn.
func (p Position) Threats(c Color) (points Set) {
	own := p.Stones(c)
	if p.Hand(c) > 0 {
		return p.Board().Closers(own) & p.Empty()
	}
	for stone := range own.All() {
		points |= p.Board().Closers(own&^stone.Set()) & p.Targets(c, stone)
	}
	return points
}

// Takeable returns the opposing stones that the side to move could take by closing
// a mill.
func (p Position) Takeable() Set {
	if p.rules.TakeFromMills {
		return p.other
	}
	return p.Board().Takeable(p.other)
}
