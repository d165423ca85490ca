package reason

import "example.com/morris"

// targets returns where c's stone could move to, were it c's turn.
func targets(p morris.Position, c morris.Color, stone morris.Set) morris.Set {
	if p.Flies(c) {
		return p.Empty()
	}
	return stone.Neighbours() & p.Empty()
}

// reach returns the points that c could occupy, were it c's turn.
func reach(p morris.Position, c morris.Color) morris.Set {
	if p.Hand(c) > 0 {
		return p.Empty()
	}
	return targets(p, c, p.Stones(c))
}

// threats returns the points where c could close a mill, were it c's turn.
func threats(p morris.Position, c morris.Color) (points morris.Set) {
	own := p.Stones(c)
	if p.Hand(c) > 0 {
		return own.Closers() & p.Empty()
	}
	for stone := range own.All() {
		points |= (own &^ stone.Set()).Closers() & targets(p, c, stone.Set())
	}
	return points
}

// lines returns the mills in which c has two stones and the third point is one
// of points.
func lines(p morris.Position, c morris.Color, points morris.Set) (found morris.Set) {
	for _, mill := range p.Rules().Variant.Mills() {
		for point := range (mill & points).All() {
			if mill&^p.Stones(c)&^point.Set() == 0 {
				found |= mill
			}
		}
	}
	return found
}

// runningMills returns the pairs of mills that one of c's stones can close in
// turn by sliding to and fro, unless it would slide onto a guarded point.
func runningMills(p morris.Position, c morris.Color, guarded morris.Set) (found morris.Set) {
	if p.Hand(c) > 0 {
		return 0
	}
	own := p.Stones(c)
	for stone := range own.InMills().All() {
		to := (own &^ stone.Set()).Closers() & targets(p, c, stone.Set()) &^ guarded
		found |= when(to != 0, lines(p, c, to|stone.Set()))
	}
	return found
}
