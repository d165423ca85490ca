package morris

// Targets returns the points to which c's stone on from could slide or fly, were
// it c's turn and c's hand empty.
func (p Position) Targets(c Color, from Point) Set {
	if p.Flies(c) {
		return p.Empty()
	}
	return from.Set().Neighbours() & p.Empty()
}

// Threats returns the points where c could close a mill, were it c's turn.
func (p Position) Threats(c Color) (points Set) {
	own := p.Stones(c)
	if p.Hand(c) > 0 {
		return own.Closers() & p.Empty()
	}
	for stone := range own.All() {
		points |= (own &^ stone.Set()).Closers() & p.Targets(c, stone)
	}
	return points
}

// Takeable returns the stones of which the side to move would take one, on
// closing a mill.
func (p Position) Takeable() Set { return p.other.Takeable() }
