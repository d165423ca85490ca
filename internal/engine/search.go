package engine

import "example.com/morris"

// A frame is the search's working memory for one ply.
type frame struct {
	moves  [morris.MaxMoves]candidate
	line   [maxPly + 1]morris.Move // the best line from here, ended by the zero Move
	key    uint64
	board  board       // kept only under Morabaraba's rules
	barred barredSlide // the mover's
	killer morris.Move // the last quiet move that caused a cutoff at this ply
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
		return e.quiesce(b, alpha, beta, ply)
	}
	f := &e.stack[ply]
	key := f.key | e.limitKey(b, depth)
	if e.rules.morabaraba {
		key ^= f.barred.hash() ^ e.stack[ply+1].barred.hash()<<1
	}
	var first morris.Move
	if known := e.hash.find(key); known != nil {
		first = known.move
		score := shiftByPlies(Score(known.score), -ply)
		if beta-alpha == 1 && int(known.depth) >= depth && known.bound&boundOf(score, alpha, beta) != 0 {
			return score
		}
	}
	if score, ok := e.reverseFutility(b, alpha, beta, depth); ok {
		return score
	}

	if e.limits.ValueOnly && depth >= newNodeDepth && first.To == morris.NoPoint {
		depth--
	}
	moves := e.generate(b, ply, false)
	if len(moves) == 1 && e.settings.selective {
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
		reduction := e.reduction(c, depth, i)
		if more, ok := e.shortfall(c, floor, depth, i); ok {
			if reduction += more; reduction >= depth-1 {
				best = max(best, c.estimate()) // The moves after it look no better.
				break
			}
		}
		score := e.searchMove(b.after(c.move), floor, beta, depth, ply, i, reduction)
		if e.stopped {
			return 0
		}
		best = max(best, score)
		if score <= floor {
			continue
		}
		floor, first = score, c.move
		if score >= beta {
			e.updateHistory(moves[:i+1], depth, ply)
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
	case e.rules.cannotPlay(b):
		if e.rules.empty(b) == 0 {
			return 0, true
		}
		return Score(ply) - won, true
	case e.rules.morabaraba && e.updateBarred(b, ply):
		return Score(ply) - won, true
	case e.rules.quietLeft(b) <= 0, e.repetitions.draws(f.key, ply, b.quiet):
		return 0, true
	case ply == maxPly:
		return e.evaluate(b), true
	}
	if e.mayProbe(b) {
		if score, ok := e.probeEndgame(b, ply); ok {
			return score, true
		}
	}
	// A repetition within a line scores as a draw under any rules, since a winner never needs one.
	for back := 4; back <= min(ply, int(b.quiet)); back += 2 {
		if e.stack[ply-back].key == f.key {
			return 0, true
		}
	}
	return 0, false
}

// searchMove scores the nth move of a node, which leads to next. Every move but the first
// is expected to fail low, so it gets a null window and perhaps less depth. It gets the
// full search only if it beats alpha.
func (e *Engine) searchMove(next board, alpha, beta Score, depth, ply, n, reduction int) Score {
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

// quiesce is the quiescence search: it scores a board at the horizon, playing out the
// mills that can be closed.
func (e *Engine) quiesce(b board, alpha, beta Score, ply int) Score {
	best := e.evaluate(b)
	if best >= beta || !e.settings.selective || e.rules.threats(b.own, b.hands.own(), e.rules.empty(b)) == 0 {
		return best
	}
	moves := e.generate(b, ply, true)
	for i := 0; i < len(moves) && best < beta; i++ {
		best = max(best, -e.search(b.after(pick(moves, i).move), -beta, -max(alpha, best), 0, ply+1))
	}
	return best
}

// updateHistory rewards the last of the moves tried, which caused a cutoff, and penalises
// the others.
func (e *Engine) updateHistory(tried []candidate, depth, ply int) {
	h, last := &e.history[ply&1], len(tried)-1
	bonus := int32(min(32*depth*depth, maxHistory/4))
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
	if quietLeft := e.rules.quietLeft(b); int(quietLeft) <= depth+margin {
		return uint64(quietLeft) << 56
	}
	return 0
}

func boundOf(score, alpha, beta Score) bound {
	switch {
	case score >= beta:
		return lowerBound
	case score <= alpha:
		return upperBound
	}
	return lowerBound | upperBound
}
