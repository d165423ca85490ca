// Package image turns and mirrors positions. Every board maps onto itself in 16 ways: four
// turns, a mirror, and the exchange of the outer ring with the inner.
package image

import (
	"slices"
	"sync"

	"example.com/morris"
)

// Count is the number of a position's images, itself included.
const Count = 16

// A mapping gives each point's image. Boards of different sizes share no point.
type mapping map[morris.Point]morris.Point

var mappings = sync.OnceValue(func() (all [Count]mapping) {
	for i := range all {
		all[i] = mapping{}
	}
	for _, board := range [...]*morris.Board{morris.Nine.Board(), morris.Six.Board()} {
		rings, at := board.Size()/2, map[[2]int]morris.Point{}
		for point := range board.Points().All() {
			file, rank := board.Coordinates(point)
			at[[2]int{file - rings, rank - rings}] = point
		}
		for i := range all {
			for spot, point := range at {
				x, y := spot[0], spot[1]
				for range i % 4 {
					x, y = -y, x
				}
				if i&4 != 0 {
					x = -x
				}
				if ring := max(x, -x, y, -y); i&8 != 0 {
					x, y = x/ring*(rings+1-ring), y/ring*(rings+1-ring)
				}
				all[i][point] = at[[2]int{x, y}]
			}
		}
	}
	return all
})

func (m mapping) apply(stones morris.Set) (image morris.Set) {
	for point := range stones.All() {
		image |= m[point].Set()
	}
	return image
}

// Opposite returns the point across the middle of the board.
func Opposite(point morris.Point) morris.Point { return mappings()[2][point] }

// All returns p's images, itself first. It must have no barred slide.
func All(p morris.Position) (all [Count]morris.Position) {
	for i, m := range mappings() {
		setup := p.Setup()
		for c, stones := range setup.Stones {
			setup.Stones[c] = m.apply(stones)
		}
		all[i], _ = p.Rules().Position(setup) // It is as legal as p.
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
	all := mappings()
	return slices.ContainsFunc(all[:], func(m mapping) bool {
		return m.apply(q.Stones(b)) == p.Stones(a) && m.apply(q.Stones(b.Opponent())) == p.Stones(a.Opponent())
	})
}
