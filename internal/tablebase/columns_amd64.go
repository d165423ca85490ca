package tablebase

import (
	"slices"
	"sync"
)

// quad is the number of groups whose bits fill a vector register.
const quad = 4

// vectorColumns is a [columnRange] in the form that the vector code reads. Only the encoder needs
// it, so it is filled on first use.
type vectorColumns struct {
	once   sync.Once
	stones [][32][quad]uint64
	picks  [][]pick // by group
}

// pickBytes is the number of bytes among which one instruction can pick.
const pickBytes = 16

// A pick copies some of a run of bytes in the strip to a run in [lanes.near].
// The assembly knows this layout.
type pick struct {
	sources  [pickBytes]uint8 // for each byte, its place in the strip's run, or unpicked
	from, to uint16
}

const unpicked = 0x80

func (cols *columnRange) forVector() *vectorColumns {
	w := &cols.vector
	w.once.Do(func() {
		w.stones = make([][32][quad]uint64, divideUp(len(cols.stones), quad))
		for group, points := range cols.stones {
			for p, cells := range points {
				w.stones[group/quad][p][group%quad] = cells
			}
		}
		for group := range slices.Chunk(cols.neighbours, groupCells) {
			var picks []pick
			for n := range maxNeighbours {
				for at := 0; at < len(group); at += pickBytes {
					picks = appendPicks(picks, group[at:min(at+pickBytes, len(group))], n, n*groupCells+at)
				}
			}
			w.picks = append(w.picks, slices.Clone(picks))
		}
	})
	return w
}

// appendPicks appends the fewest picks that fetch the nth neighbour of some cells.
func appendPicks(picks []pick, cells []neighbours, n, to int) []pick {
	for covered := uint16(0); ; {
		next := pick{from: noNeighbour, to: uint16(to)}
		for i := range cells {
			if cells[i][n] >= covered {
				next.from = min(next.from, cells[i][n])
			}
		}
		if next.from == noNeighbour {
			return picks
		}
		for i := range next.sources {
			if next.sources[i] = unpicked; i < len(cells) && cells[i][n]-next.from < pickBytes {
				next.sources[i] = uint8(cells[i][n] - next.from)
			}
		}
		picks, covered = append(picks, next), next.from+pickBytes
	}
}
