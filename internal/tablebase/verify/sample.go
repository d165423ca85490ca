package verify

import (
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

const (
	// partSize is the number of positions in one part of a sample.
	partSize = 2048

	// gridSide is the most sets of one side's stones in a grid.
	gridSide = 45
)

// samplePart returns some positions of a table, and what it stores for them.
//
// The cost of a check is in decoding blocks. A position is in the row of the mover's stones, and its
// moves lead to the rows of the other side's. So the positions come in grids, which pair each of
// some sets of the one with each of some sets of the other, and need far fewer rows than they have
// positions.
func samplePart(table *tablebase.Table, random *rand.Rand) (positions []morris.Position, stored []tablebase.Verdict, err error) {
	decoded := map[int][]tablebase.Cell{}
	for len(positions) < partSize {
		movers, others := randomGrid(table.Rules.Variant, table.Sector, random)
		for i := range min(len(movers)*len(others), partSize-len(positions)) {
			p, err := table.Sector.Position(table.Rules, movers[i/len(others)], others[i%len(others)])
			if err != nil {
				return nil, nil, err
			}
			block, cell := table.Locate(p)
			if decoded[block] == nil {
				if decoded[block], err = table.Cells(block); err != nil {
					return nil, nil, err
				}
			}
			positions, stored = append(positions, p), append(stored, table.Verdict(decoded[block][cell]))
		}
	}
	return positions, stored, nil
}

// randomGrid gives each side a random region of the board, and returns sets of its stones there.
// The regions are small, so that captures from many of the sets lead to the same rows.
func randomGrid(v morris.Variant, sec sector.Sector, random *rand.Rand) (movers, others []morris.Set) {
	points := slices.Collect(v.Board().Points().All())
	random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	// takeRegion uses up some points, of which at most spare stay empty in each set.
	takeRegion := func(stones, spare int) (sets []morris.Set) {
		size := stones
		for stones > 0 && size < stones+spare && sector.Choose(size, stones) < gridSide {
			size++
		}
		all := sector.Choose(size, stones)
		for _, rank := range random.Perm(all)[:min(all, gridSide)] {
			var set morris.Set
			for m := sector.Unrank(rank, stones); m != 0; m &= m - 1 {
				set |= points[m.First()].Set()
			}
			sets = append(sets, set)
		}
		points = points[size:]
		return sets
	}
	movers = takeRegion(sec.Mover, (len(points)-sec.Mover-sec.Other+1)/2)
	return movers, takeRegion(sec.Other, len(points)-sec.Other)
}
