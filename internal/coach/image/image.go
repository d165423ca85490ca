// Package image compares positions up to the board's symmetries.
package image

import (
	"slices"

	"example.com/morris"
)

// Count is the number of a position's images, itself included.
const Count = 16

// Opposite returns the point across the middle of the board.
func Opposite(point morris.Point) morris.Point {
	const halfTurn morris.Symmetry = 2
	return halfTurn.Point(point)
}

// All returns p's images, itself first.
func All(p morris.Position) (all [Count]morris.Position) {
	for i, s := range p.Board().Symmetries() {
		all[i] = s.Position(p)
	}
	return all
}

// Least returns the same stones for all images of a position.
func Least(p morris.Position) [2]morris.Set {
	least := p.Setup().Stones
	for _, image := range All(p) {
		if stones := image.Setup().Stones; slices.Compare(stones[:], least[:]) < 0 {
			least = stones
		}
	}
	return least
}

// Alike reports whether the side to move has the same stones before it in p as in some image
// of q. Colours, quiet counts and rules other than the board do not matter.
func Alike(p, q morris.Position) bool {
	a, b := p.Turn(), q.Turn()
	if p.Hand(a) != q.Hand(b) || p.Hand(a.Opponent()) != q.Hand(b.Opponent()) || p.Count(a) != q.Count(b) ||
		!slices.Equal(p.Board().Mills(), q.Board().Mills()) {
		return false
	}
	return slices.ContainsFunc(p.Board().Symmetries(), func(s morris.Symmetry) bool {
		return s.Set(q.Stones(b)) == p.Stones(a) && s.Set(q.Stones(b.Opponent())) == p.Stones(a.Opponent())
	})
}
