package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// FindOnlyMoves makes the review also set [Graded.Only] for a player's moves. Call it
// before the first [Review.Advance].
func (r *Review) FindOnlyMoves(player morris.Color) {
	for i := range r.moves {
		if r.game.PositionAt(i).Turn() == player {
			r.unchecked = append(r.unchecked, i)
		}
	}
}

// checkNextOnlyMove looks at one more move, and reports whether there was one.
func (r *Review) checkNextOnlyMove() bool {
	if len(r.unchecked) == 0 {
		return false
	}
	if r.checked == 0 {
		r.candidates = r.mayBeOnly(r.unchecked)
	}
	i := r.unchecked[0]
	r.unchecked, r.checked = r.unchecked[1:], r.checked+1
	if slices.Contains(r.candidates, i) {
		r.only[i] = r.coach.onlyMove(r.evaluations[i].position, r.grade(i, r.transitions()[i]))
	}
	return true
}

// mayBeOnly rules out most moves cheaply, with one batch of lookups. It keeps those that have
// several alternatives, of which a short search's favourite is not known to keep the value.
func (r *Review) mayBeOnly(moves []int) (left []int) {
	const nodes, fewestOthers = 4_000, 2
	var tried []int
	var next []morris.Position
	graded := r.Moves()
	for _, i := range moves {
		p, g := r.evaluations[i].position, graded[i]
		other := func(m morris.Move) bool { return !sameStep(m, g.Move) }
		others := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return !other(m) })
		if g.Grade != OK || g.After.value == tablebase.Loss || len(others) < fewestOthers {
			continue
		}
		if second := r.coach.judge(p, nodes, other); g.Certainty() == Exact || second.fallsShort(g) {
			tried, next = append(tried, i), append(next, p.After(second.move))
		}
	}
	for n, theirs := range r.coach.probe(next...) {
		if theirs.Value.Opposite() < graded[tried[n]].After.value {
			left = append(left, tried[n])
		}
	}
	return left
}

// onlyMove reports whether every step but the graded one lowers the value.
func (c *Coach) onlyMove(p morris.Position, g Graded) bool {
	const nodes = 40_000
	other := func(m morris.Move) bool { return !sameStep(m, g.Move) }
	if g.Certainty() == Estimated {
		return c.judge(p, nodes, other).fallsShort(g)
	}
	ranked := c.rank(p)
	return len(ranked) > 0 && !slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool { return other(r.Move) && r.Value >= g.After.value })
}

// fallsShort reports whether the judged moves are very likely worth less than the graded move.
func (j judgement) fallsShort(g Graded) bool {
	const sure = 0.8
	return j.estimate.below(g.After.value) >= sure
}
