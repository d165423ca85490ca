// Package image turns and mirrors positions of nine men's morris. Its board maps onto
// itself in 16 ways: four turns, a mirror, and the exchange of the outer ring with the inner.
package image

import (
	"slices"
	"sync"

	"example.com/morris"
)

// Count is the number of a position's images, itself included.
const Count = 16

var mappings = sync.OnceValue(func() (all [Count]map[morris.Point]morris.Point) {
	board, at := morris.Nine.Board(), map[[2]int]morris.Point{}
	for point := range board.Points().All() {
		file, rank := board.Coordinates(point)
		at[[2]int{file - board.Size()/2, rank - board.Size()/2}] = point
	}
	for i := range all {
		all[i] = map[morris.Point]morris.Point{}
		for spot, point := range at {
			x, y := spot[0], spot[1]
			for range i % 4 {
				x, y = -y, x
			}
			if i&4 != 0 {
				x = -x
			}
			if ring := max(x, -x, y, -y); i&8 != 0 {
				x, y = x/ring*(4-ring), y/ring*(4-ring)
			}
			all[i][point] = at[[2]int{x, y}]
		}
	}
	return all
})

// Opposite returns the point across the middle of the board.
func Opposite(point morris.Point) morris.Point { return mappings()[2][point] }

// All returns p's images, itself first.
func All(p morris.Position) (all [Count]morris.Position) {
	for i, mapping := range mappings() {
		setup := p.Setup()
		for c, stones := range setup.Stones {
			setup.Stones[c] = 0
			for point := range stones.All() {
				setup.Stones[c] |= mapping[point].Set()
			}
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
