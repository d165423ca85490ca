package engine

import "example.com/morris"

// A candidate is a move with its place in the search order, highest first.
type candidate struct {
	move morris.Move
	rank int32
}

// Moves are searched in this order: the hash table's, mills, blocks, the killer, and the
// rest. History ranks the moves within each group.
const (
	maxHistory = 1 << 14
	killerRank = 2 * maxHistory
	blockRank  = 4 * maxHistory
	millRank   = 16 * maxHistory
	hashRank   = 64 * maxHistory
)

// A history scores one side's moves by how often they have caused a cutoff.
type history struct {
	quiets [32][32]int16
	takes  [32]int16
}

func (h *history) of(m morris.Move) *int16 {
	if m.Take != morris.NoPoint {
		return &h.takes[m.Take&31]
	}
	return &h.quiets[m.From&31][m.To&31]
}

// reward adds a bonus to m's score. It adds less the nearer the score is to its limit,
// so that old results fade.
func (h *history) reward(m morris.Move, bonus int32) {
	score := h.of(m)
	*score += int16(bonus - int32(*score)*max(bonus, -bonus)/maxHistory)
}

// generate lists the legal moves of an unfinished game in the frame of ply,
// ranked. With millsOnly it leaves out those that take nothing.
func (e *Engine) generate(b board, ply int, millsOnly bool) []candidate {
	const hand = 1 << morris.NoPoint
	r, f, h := &e.rules, &e.stack[ply], &e.history[ply&1]
	empty, closers := r.empty(b), r.lines.Closers(b.own)
	threats := r.threats(b.opp, b.hands.opp(), empty)
	var movable, anywhere morris.Set
	switch {
	case b.hands.own() > 0 && !r.slidesEarly:
	case b.own.Len()+b.hands.own() == r.flyers:
		movable, anywhere = b.own, b.own
	default:
		movable = b.own & r.lines.Neighbours(empty)
	}
	if b.hands.own() > 0 {
		movable, anywhere = movable|hand, anywhere|hand
	}
	n := 0
	for ; movable != 0; movable &= movable - 1 {
		stone, from, targets := movable&-movable, movable.First(), empty
		if stone&anywhere == 0 {
			targets &= r.lines.Neighbours(stone)
		}
		if mills := targets & closers; mills != 0 && b.opp != 0 {
			mills &= r.lines.Closers(b.own &^ stone)
			targets &^= mills
			if stone == f.barred.from {
				mills &^= f.barred.to
			}
			n = r.addMills(f, n, from, mills, b.opp, threats, h)
		}
		for ; targets != 0 && !millsOnly; targets &= targets - 1 {
			m := morris.Move{From: from, To: targets.First()}
			rank := int32(h.quiets[from&31][m.To&31])
			if threats&targets&-targets != 0 {
				rank += blockRank
			}
			if m == f.killer {
				rank += killerRank
			}
			f.moves[n] = candidate{m, rank}
			n++
		}
	}
	return f.moves[:n]
}

// addMills lists, from index n on, every way to close a mill from one point.
// Taking a stone that the opponent needs for a mill of their own comes first.
func (r *rules) addMills(f *frame, n int, from morris.Point, mills, opp, threats morris.Set, h *history) int {
	for ; mills != 0; mills &= mills - 1 {
		open := threats &^ (mills & -mills)
		for takes := r.takeable(opp); takes != 0; takes &= takes - 1 {
			m := morris.Move{From: from, To: mills.First(), Take: takes.First()}
			rank := millRank + int32(h.takes[m.Take&31])
			if open != 0 && open&^r.lines.Closers(opp&^(takes&-takes)) != 0 {
				rank += blockRank
			}
			f.moves[n] = candidate{m, rank}
			n++
		}
	}
	return n
}

// pick swaps the best of moves[i:] into place i and returns it. Most nodes need
// only their first few moves, so this beats sorting.
func pick(moves []candidate, i int) candidate {
	// The key holds the rank above the negated index, so one max finds the earliest best
	// move without a branch.
	key := func(j int) int64 { return int64(moves[j].rank)<<32 - int64(j) }
	most := key(i)
	for low, high := i+1, len(moves)-1; low <= high; low, high = low+1, high-1 {
		most = max(most, key(low), key(high))
	}
	best := uint32(-most)
	moves[i], moves[best] = moves[best], moves[i]
	return moves[i]
}

// promote ranks m above all other moves, and reports whether it is among them.
func promote(moves []candidate, m morris.Move) bool {
	for i := range moves {
		if moves[i].move == m {
			moves[i].rank = hashRank
			return true
		}
	}
	return false
}
