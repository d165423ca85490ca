package tablebase

import "example.com/morris/internal/sector"

const maxNeighbours = 4

// neighbours are earlier cells of a strip that predict a cell.
type neighbours [maxNeighbours]uint16

// A stencil is what the coder knows of a run of columns. It is the same in every
// row, because a row numbers its own free points from 0.
type stencil struct {
	neighbours []neighbours

	// stones holds, for each group and point, the cells with a stone there.
	stones [][32]uint64
}

func newStencil(stones, firstColumn, columns, reach int) *stencil {
	st := &stencil{make([]neighbours, columns), make([][32]uint64, divideUp(columns, groupCells))}
	set := sector.Unrank(firstColumn, stones)
	for cell := range columns {
		// Slide one stone down to the nearest lower point that is free. Each cell
		// gets two such moves of its lowest stones, which change little, and two
		// of its highest, which tell what the low ones cannot.
		var earlier [sector.MaxPoints]uint16
		var steps [sector.MaxPoints]uint16
		moves, stepCount, back, previous := 0, 0, 0, -1
		for k, rest := 0, set; rest != 0; k, rest = k+1, rest&(rest-1) {
			point := rest.First()
			st.stones[cell/groupCells][point] |= 1 << (cell % groupCells)
			step := point > previous+1
			if previous = point; step {
				back = 0
			} else if back == 0 {
				continue // It and every stone below it are packed at the bottom.
			}
			if back += sector.Choose(point-1, k); back <= cell {
				earlier[moves], moves = uint16(cell-back), moves+1
				if step {
					steps[stepCount], stepCount = uint16(cell-back), stepCount+1
				}
			}
		}
		for i := range maxNeighbours {
			n, nth := &st.neighbours[cell][i], i/2
			switch {
			case i >= reach:
				*n = noNeighbour
			case i%2 == 0 && nth < stepCount:
				*n = steps[nth]
			case i%2 == 1 && nth < moves:
				*n = earlier[moves-1-nth]
			case nth < cell:
				*n = uint16(cell - 1 - nth)
			default:
				*n = noNeighbour
			}
		}
		if stones > 0 {
			set = sector.Next(set)
		}
	}
	return st
}
