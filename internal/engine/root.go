package engine

import (
	"slices"

	"example.com/morris"
)

// A rootMove is a move that the engine may play, with what is known of it so far.
type rootMove struct {
	move  morris.Move
	noise Score // added to its score when moves are compared
	score Score
	line  [maxPly + 1]morris.Move
}

func (r *rootMove) report() Line {
	return Line{r.move, r.score, slices.Clone(r.line[:slices.Index(r.line[:], morris.Move{})])}
}

// listRoots lists the moves to choose from in a random order, which settles ties.
func (e *Engine) listRoots(p morris.Position) {
	var buffer [morris.MaxMoves]morris.Move
	e.roots = e.roots[:0]
	for _, m := range p.AppendMoves(buffer[:0]) {
		if e.limits.Only != nil && !e.limits.Only(m) {
			continue
		}
		e.roots = append(e.roots, rootMove{move: m, noise: Score(e.randomN(int(e.settings.noise) + 1))})
		last := len(e.roots) - 1
		other := e.randomN(last + 1)
		e.roots[last], e.roots[other] = e.roots[other], e.roots[last]
	}
}

// deepen is iterative deepening: it searches one move deeper at a time, until it reaches
// a limit or finds a forced result. It leaves the best root move first, and with scoreAll
// the others in order.
func (e *Engine) deepen(b board, scoreAll bool) {
	e.stack[0].key = b.key()
	for depth := 1; depth <= e.limits.Depth; depth++ {
		if scoreAll {
			e.scoreRoots(b, depth)
		} else {
			e.findBest(b, depth)
		}
		if e.stopped {
			return
		}
		e.depth = depth
		if e.limits.Progress != nil {
			e.limits.Progress(e.result())
		}
		if plies, ok := e.roots[0].score.Plies(); ok && plies <= depth && !scoreAll {
			return
		}
	}
}

// findBest brings the best root move to the front. A search that stops part way
// still counts, because the previous best move is searched first.
func (e *Engine) findBest(b board, depth int) {
	best := -infinity
	for i := range e.roots {
		r := &e.roots[i]
		alpha := max(best-r.noise, -infinity)
		if max(best, -best) >= Proven {
			alpha = best
		}
		score := e.searchMove(b.after(r.move), alpha, infinity, depth, 0, i, e.reduction(candidate{}, depth, i/2))
		if e.stopped {
			return
		}
		if score <= alpha {
			continue
		}
		if best = score; max(score, -score) < Proven {
			best += r.noise
		}
		e.record(r, score)
		found := *r
		copy(e.roots[1:], e.roots[:i])
		e.roots[0] = found
	}
}

// scoreRoots gives every root move a score of its own, and sorts them.
func (e *Engine) scoreRoots(b board, depth int) {
	for i := range e.roots {
		r := &e.roots[i]
		score := -e.search(b.after(r.move), -infinity, infinity, depth-1, 1)
		if e.stopped {
			break
		}
		e.record(r, score)
	}
	slices.SortStableFunc(e.roots, func(a, b rootMove) int { return int(b.score - a.score) })
}

func (e *Engine) record(r *rootMove, score Score) {
	e.stack[0].extend(r.move, &e.stack[1])
	r.score, r.line = score, e.stack[0].line
}
