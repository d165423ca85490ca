package engine

import "math/bits"

// These were tuned by the number of mistakes on 1000 critical positions, at 15,000 and
// 30,000 nodes. No nearby value of any of them was better.
const (
	pruneDepth          = 4
	pruneMargin         = 40
	pruneMarginPerDepth = 30
	rankDepth           = 3 // the least depth at which the network orders the moves
	reduceDepth         = 3 // the least depth at which moves are reduced
	unreducedMoves      = 2 // so many moves of each node are never reduced
	reduceScale         = 5
)

// reverseFutility reports that a node near the horizon needs no search, because the
// network puts it so far above beta that the few moves left will not bring it back.
func (e *Engine) reverseFutility(b board, alpha, beta Score, depth int) (score Score, ok bool) {
	if e.network == nil || depth > pruneDepth || beta-alpha > 1 || max(beta, -beta) >= Proven {
		return 0, false
	}
	score = e.evaluate(b) - pruneMargin - pruneMarginPerDepth*Score(depth)
	return score, score >= beta
}

// rankByNetwork orders moves by the network's estimate of the boards after them. That is
// far better than history, but worth its cost only where much depth is left.
func (e *Engine) rankByNetwork(b board, moves []candidate, depth int) {
	if e.network == nil || depth < rankDepth {
		return
	}
	for i, c := range moves {
		if next := b.after(c.move); e.rules.cannotPlay(next) {
			moves[i].rank = hashRank
		} else {
			moves[i].rank = int32(-e.evaluate(next)) - int32(Proven)
		}
	}
}

// reduction returns the late move reduction: how much less deep the nth move of a node is searched.
func (e *Engine) reduction(c candidate, depth, n int) int {
	if !e.settings.selective || depth < reduceDepth || n < unreducedMoves || c.rank >= maxHistory {
		return 0
	}
	return min(depth-2, bits.Len(uint(depth))*bits.Len(uint(n))/reduceScale)
}
