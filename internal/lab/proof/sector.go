package proof

import (
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
)

// A node is the positions with the same counts of stones, and the same player to move.
type node struct {
	Mover, Waiter int  // on the board
	InHand        int  // of both; if it is odd, the mover has one more
	Ours          bool // the strategy is to move
}

func (n node) String() string {
	return fmt.Sprintf("%d-%d-%d-%s", n.Mover, n.Waiter, n.InHand, map[bool]string{true: "ours", false: "theirs"}[n.Ours])
}

// after returns the node after a move that takes so many stones.
func (n node) after(taken int) node {
	placed := min(n.InHand, 1)
	return node{n.Waiter - taken, n.Mover + placed, n.InHand - placed, !n.Ours}
}

// over reports whether the mover has too few stones to play on.
func (n node) over() bool { return n.Mover+(n.InHand+1)/2 < morris.MinStones }

// stage is for a node with the opponent to move.
func (n node) stage() strategy.Stage {
	return strategy.Stage{Ours: uint8(n.Waiter), Theirs: uint8(n.Mover), InHand: uint8(n.InHand)}
}

// A place is a position with its node.
type place struct {
	node
	position
}

// A step is the nodes that are searched together, because moves lead back and forth
// between them.
type step []node

// steps returns all nodes, in an order in which no move leads to an earlier step.
func steps(v morris.Variant) (all []step) {
	for inHand := 2 * v.Stones(); inHand > 0; inHand-- {
		for mover := range v.Stones() - (inHand+1)/2 + 1 {
			for waiter := range v.Stones() - inHand/2 + 1 {
				all = append(all, step{{mover, waiter, inHand, true}}, step{{mover, waiter, inHand, false}})
			}
		}
	}
	for ours := v.Stones(); ours >= morris.MinStones; ours-- {
		for theirs := v.Stones(); theirs >= morris.MinStones; theirs-- {
			all = append(all, step{{ours, theirs, 0, true}, {theirs, ours, 0, false}})
		}
	}
	return all
}
