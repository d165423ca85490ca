package engine

import "example.com/morris"

// A frame is the search's working memory for one ply.
type frame struct {
	moves  [morris.MaxMoves]candidate
	line   [maxPly + 1]morris.Move // the best line from here, ended by the zero Move
	key    uint64
	board  board       // kept only under Morabaraba's rules
	bar    bar         // the mover's
	killer morris.Move // the last quiet move that refuted a line at this ply
}

// extend makes m, followed by the next ply's best line, this ply's best line.
func (f *frame) extend(m morris.Move, next *frame) {
	f.line[0] = m
	for i := range maxPly {
		if f.line[i+1] = next.line[i]; next.line[i].To == morris.NoPoint {
			return
		}
	}
}

// search returns the score of b, looking depth moves ahead. A score outside
// alpha and beta is only a bound. Once the search is stopped it means nothing.
func (e *Engine) search(b board, alpha, beta Score, depth, ply int) Score {
	if score, over := e.enter(b, ply); over {
		return score
	}
	if depth <= 0 {
		return e.settle(b, alpha, beta, ply)
	}
	f := &e.stack[ply]
	key := f.key | e.limitKey(b, depth)
	if e.rules.bars {
		key ^= f.bar.hash() ^ e.stack[ply+1].bar.hash()<<1
	}
	var first morris.Move
	if known := e.hash.find(key); known != nil {
		first = known.move
		score := shiftForced(Score(known.score), -ply)
		if beta-alpha == 1 && int(known.depth) >= depth && known.bound&boundOf(score, alpha, beta) != 0 {
			return score
		}
	}
	if score, ok := e.farAhead(b, alpha, beta, depth); ok {
		return score
	}

	moves := e.generate(b, ply, false)
	if len(moves) == 1 && e.style.selective {
		depth++
	}
	ranked := !promote(moves, first)
	if ranked {
		e.rankByNetwork(b, moves, depth)
	}
	best, floor := -infinity, alpha
	for i := range moves {
		if i == 1 && !ranked {
			e.rankByNetwork(b, moves[1:], depth)
		}
		c := pick(moves, i)
		score := e.try(b.after(c.move), floor, beta, depth, ply, i, e.reduction(c, depth, i))
		if e.stopped {
			return 0
		}
		best = max(best, score)
		if score <= floor {
			continue
		}
		floor, first = score, c.move
		if score >= beta {
			e.learn(moves[:i+1], depth, ply)
			break
		}
		f.extend(c.move, &e.stack[ply+1])
	}
	e.hash.store(key, first, best, boundOf(best, alpha, beta), depth, ply)
	return best
}

// enter counts a node, and scores it if there is nothing to search.
func (e *Engine) enter(b board, ply int) (score Score, over bool) {
	if e.nodes++; e.nodes >= e.nextPoll {
		e.poll()
	}
	f := &e.stack[ply]
	f.line[0], f.key = morris.Move{}, b.key()
	switch {
	case e.rules.stuck(b):
		if e.rules.empty(b) == 0 {
			return 0, true
		}
		return Score(ply) - won, true
	case e.rules.bars && e.barredAll(b, ply):
		return Score(ply) - won, true
	case e.rules.left(b) <= 0, e.past.draws(f.key, ply, b.quiet):
		return 0, true
	case ply == maxPly:
		return e.evaluate(b), true
	}
	if e.mayLookUp(b) {
		if score, ok := e.lookUp(b, ply); ok {
			return score, true
		}
	}
	// Whether or not repetition draws, a side that can win never needs it.
	for back := 4; back <= min(ply, int(b.quiet)); back += 2 {
		if e.stack[ply-back].key == f.key {
			return 0, true
		}
	}
	return 0, false
}

// try scores the nth move of a node, which leads to next. Every move but the
// first is expected to fail, so it gets a null window and perhaps less depth,
// and the full search only if it surprises.
func (e *Engine) try(next board, alpha, beta Score, depth, ply, n, reduction int) Score {
	if n > 0 {
		score := -e.search(next, -alpha-1, -alpha, depth-1-reduction, ply+1)
		if score > alpha && reduction > 0 {
			score = -e.search(next, -alpha-1, -alpha, depth-1, ply+1)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -e.search(next, -beta, -alpha, depth-1, ply+1)
}

// settle scores a board at the horizon, playing out the mills that can be closed.
func (e *Engine) settle(b board, alpha, beta Score, ply int) Score {
	best := e.evaluate(b)
	if best >= beta || !e.style.selective || e.rules.threats(b.own, b.hands.own(), e.rules.empty(b)) == 0 {
		return best
	}
	moves := e.generate(b, ply, true)
	for i := 0; i < len(moves) && best < beta; i++ {
		best = max(best, -e.search(b.after(pick(moves, i).move), -beta, -max(alpha, best), 0, ply+1))
	}
	return best
}

// learn credits the last of the moves tried, which refuted the line, and debits
// the others.
func (e *Engine) learn(tried []candidate, depth, ply int) {
	h, last := &e.history[ply&1], len(tried)-1
	bonus := int32(min(32*depth*depth, historyMost/4))
	h.reward(tried[last].move, bonus)
	for _, c := range tried[:last] {
		h.reward(c.move, -bonus)
	}
	if m := tried[last].move; m.Take == morris.NoPoint {
		e.stack[ply].killer = m
	}
}

// limitKey is what the hash table adds to a board's key: the moves left before
// the draw, once they are few enough to decide the result.
func (e *Engine) limitKey(b board, depth int) uint64 {
	const margin = 8
	if left := e.rules.left(b); int(left) <= depth+margin {
		return uint64(left) << 56
	}
	return 0
}

func boundOf(score, alpha, beta Score) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return atLeast | atMost
}
