package engine

import "math/bits"

// Tuned by the mistakes on 1000 critical positions at 15,000 and 30,000 nodes.
// Pruning took them from 29 to 17; no nearby setting of any of these was better.
const (
	pruneDepth  = 4
	pruneMargin = 40
	pruneStep   = 30 // more margin for each move of depth
	rankDepth   = 3  // the least at which the network orders the moves
	reduceDepth = 3  // the least at which moves are reduced
	unreduced   = 2  // the moves of a node that never are
	reduceScale = 5
)

// farAhead reports that a node near the horizon needs no search, because the
// network puts it so far above beta that the few moves left will not bring it back.
func (e *Engine) farAhead(b board, alpha, beta Score, depth int) (score Score, ok bool) {
	if e.network == nil || depth > pruneDepth || beta-alpha > 1 || max(beta, -beta) >= Proven {
		return 0, false
	}
	score = e.evaluate(b) - pruneMargin - pruneStep*Score(depth)
	return score, score >= beta
}

// rankByNetwork orders moves by how the network likes the boards after them. That
// is far better than history, but pays only above large subtrees.
func (e *Engine) rankByNetwork(b board, moves []candidate, depth int) {
	if e.network == nil || depth < rankDepth {
		return
	}
	for i, c := range moves {
		if next := b.after(c.move); e.rules.stuck(next) {
			moves[i].rank = hashRank
		} else {
			moves[i].rank = int32(-e.evaluate(next)) - int32(Proven)
		}
	}
}

// reduction is the depth that the nth move of a node goes without.
func (e *Engine) reduction(c candidate, depth, n int) int {
	if !e.style.selective || depth < reduceDepth || n < unreduced || c.rank >= historyMost {
		return 0
	}
	return min(depth-2, bits.Len(uint(depth))*bits.Len(uint(n))/reduceScale)
}
