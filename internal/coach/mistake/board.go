package cause

import "example.com/morris"

// sliding reports whether c moves only along the lines.
func sliding(p morris.Position, c morris.Color) bool { return p.Hand(c) == 0 && !p.Flies(c) }

// millAt returns a mill through a point whose other two points c holds, or none.
func millAt(p morris.Position, c morris.Color, point morris.Point) morris.Set {
	if mills := p.Board().MillsThrough(point, p.Stones(c)|point.Set()); len(mills) > 0 {
		return mills[0]
	}
	return 0
}

// threatened returns the mills that c could close, were it c's turn.
func threatened(p morris.Position, c morris.Color) (mills morris.Set) {
	for point := range p.Threats(c).All() {
		mills |= millAt(p, c, point)
	}
	return mills
}

// opens reports whether c has a stone in a closed mill that can slide out of it,
// leaving a gap that the opponent cannot step into.
func opens(p morris.Position, c morris.Color, mill morris.Set) bool {
	for stone := range mill.All() {
		if around := p.Board().Neighbours(stone.Set()); around&p.Empty() != 0 && around&p.Stones(c.Opponent()) == 0 {
			return true
		}
	}
	return false
}

// passed returns p with the other side to move, which needs empty hands.
func passed(p morris.Position) (morris.Position, bool) {
	setup := p.Setup()
	setup.Turn = setup.Turn.Opponent()
	other, err := p.Rules().Position(setup)
	return other, err == nil && setup.Hand == [2]int{}
}

// about returns a cause that names a mill, and marks it and some more points.
func about(side morris.Color, mill, more morris.Set) Cause {
	return Cause{Side: side, Mill: mill, Points: mill | more}
}
