package reason

import "example.com/morris"

// Reach returns the points that c could occupy, were it c's turn.
func Reach(p morris.Position, c morris.Color) (points morris.Set) {
	if p.Hand(c) > 0 {
		return p.Empty()
	}
	for stone := range p.Stones(c).All() {
		points |= p.Targets(c, stone)
	}
	return points
}

// Slides returns how many slides c has, were it c's turn.
func Slides(p morris.Position, c morris.Color) (n int) {
	for stone := range p.Stones(c).All() {
		n += p.Targets(c, stone).Len()
	}
	return n
}

// lines returns the mills in which c has two stones and the third point is one
// of points.
func lines(p morris.Position, c morris.Color, points morris.Set) (found morris.Set) {
	for _, mill := range p.Board().Mills() {
		for point := range (mill & points).All() {
			if mill&^p.Stones(c)&^point.Set() == 0 {
				found |= mill
			}
		}
	}
	return found
}

// MayRun reports whether c may slide a stone to and fro between two mills. Morabaraba
// bars the way back.
func MayRun(p morris.Position, c morris.Color) bool {
	return p.Slides(c) && p.Rules().Variant != morris.Morabaraba
}

// runningMills returns the pairs of mills that one of c's stones can close in
// turn by sliding to and fro, unless it would slide onto a guarded point.
func runningMills(p morris.Position, c morris.Color, guarded morris.Set) (found morris.Set) {
	if !MayRun(p, c) {
		return 0
	}
	board, own := p.Board(), p.Stones(c)
	for stone := range board.InMills(own).All() {
		to := board.Closers(own&^stone.Set()) & p.Targets(c, stone) &^ guarded
		found |= when(to != 0, lines(p, c, to|stone.Set()))
	}
	return found
}
