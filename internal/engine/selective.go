package engine

import "math/bits"

// A selectivity says how much of the tree a search leaves out.
type selectivity struct {
	pruneDepth                       int // the greatest depth at which a node may need no search
	pruneMargin, pruneMarginPerDepth Score
	rankDepth                        int // the least depth at which the network orders the moves
	reduceScale                      int
}

// selectivityOf returns that of a search for a move, or for a value alone.
//
// The first was tuned by the number of mistakes on 1000 critical positions, at 15,000 and 30,000
// nodes. The second was tuned on the values of 3,500 doubtful positions of nine men's, where it
// does better with 16,000 nodes than the first with 64,000. It does not choose better moves.
func selectivityOf(valueOnly bool) selectivity {
	if valueOnly {
		return selectivity{pruneDepth: MaxDepth, pruneMargin: 50, pruneMarginPerDepth: 40, rankDepth: 2, reduceScale: 3}
	}
	return selectivity{pruneDepth: 4, pruneMargin: 40, pruneMarginPerDepth: 30, rankDepth: 3, reduceScale: 5}
}

const (
	reduceDepth    = 3 // the least depth at which moves are reduced
	unreducedMoves = 2 // so many moves of each node are never reduced

	// In a search for a value, a node with no best move from before gets a move less from this depth on.
	newNodeDepth = 5

	// A move loses one more for each shortfallStep by which it looks worse than freeShortfall below alpha.
	freeShortfall, shortfallStep = 30, 35
)

// reverseFutility reports that a node needs no search, because the network puts it so far
// above beta that the moves left will not bring it back.
func (e *Engine) reverseFutility(b board, alpha, beta Score, depth int) (score Score, ok bool) {
	if e.network == nil || depth > e.pruneDepth || beta-alpha > 1 || max(beta, -beta) >= Proven {
		return 0, false
	}
	score = e.evaluate(b) - e.pruneMargin - e.pruneMarginPerDepth*Score(depth)
	return score, score >= beta
}

// rankByNetwork orders moves by the network's estimate of the boards after them. That is
// far better than history, but worth its cost only where some depth is left.
func (e *Engine) rankByNetwork(b board, moves []candidate, depth int) {
	if e.network == nil || depth < e.rankDepth {
		return
	}
	for i, c := range moves {
		if next := b.after(c.move); e.rules.cannotPlay(next) {
			moves[i].rank = hashRank
		} else {
			moves[i].rank = int32(-e.evaluate(next) - Proven)
		}
	}
}

// estimate returns the network's score for a move that it has ranked.
func (c candidate) estimate() Score { return Score(c.rank) + Proven }

// reduction returns the late move reduction: how much less deep the nth move of a node is searched.
func (e *Engine) reduction(c candidate, depth, n int) int {
	if !e.settings.selective || depth < reduceDepth || n < unreducedMoves || c.rank >= maxHistory {
		return 0
	}
	return min(depth-2, bits.Len(uint(depth))*bits.Len(uint(n))/e.reduceScale)
}

// shortfall returns the further reduction, in a search for a value, of a later move that looks too poor to beat alpha.
func (e *Engine) shortfall(c candidate, alpha Score, depth, n int) (reduction int, ok bool) {
	if !e.limits.ValueOnly || n == 0 {
		return 0, false
	}
	below := alpha - c.estimate() - freeShortfall
	return int(below / shortfallStep), below > 0 && depth >= e.rankDepth && max(alpha, -alpha) < Proven
}
