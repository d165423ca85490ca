package proof

import (
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
)

// A sector is the positions with the same counts of stones, and the same player to move.
type sector struct {
	Mover, Other int  // on the board
	InHand       int  // of both; if it is odd, the mover has one more
	Ours         bool // the strategy is to move
}

func (sec sector) String() string {
	return fmt.Sprintf("%d-%d-%d-%s", sec.Mover, sec.Other, sec.InHand, map[bool]string{true: "ours", false: "theirs"}[sec.Ours])
}

// after returns the sector after a move that takes so many stones.
func (sec sector) after(taken int) sector {
	placed := min(sec.InHand, 1)
	return sector{sec.Other - taken, sec.Mover + placed, sec.InHand - placed, !sec.Ours}
}

// over reports whether the mover has too few stones to play on.
func (sec sector) over() bool { return sec.Mover+(sec.InHand+1)/2 < morris.MinStones }

// stage is for a sector with the opponent to move.
func (sec sector) stage() strategy.Stage {
	return strategy.Stage{Ours: uint8(sec.Other), Theirs: uint8(sec.Mover), InHand: uint8(sec.InHand)}
}

// A state is a position with its sector.
type state struct {
	sector
	position
}

// A component is the sectors that are searched together, because moves lead back and forth
// between them: a strongly connected component of the graph of sectors.
type component []sector

// components returns all sectors, in an order in which no move leads to an earlier component.
func components(v morris.Variant) (all []component) {
	for inHand := 2 * v.Stones(); inHand > 0; inHand-- {
		for mover := range v.Stones() - (inHand+1)/2 + 1 {
			for other := range v.Stones() - inHand/2 + 1 {
				all = append(all, component{{mover, other, inHand, true}}, component{{mover, other, inHand, false}})
			}
		}
	}
	for ours := v.Stones(); ours >= morris.MinStones; ours-- {
		for theirs := v.Stones(); theirs >= morris.MinStones; theirs-- {
			all = append(all, component{{ours, theirs, 0, true}, {theirs, ours, 0, false}})
		}
	}
	return all
}
