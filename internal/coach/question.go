package coach

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
)

// Question makes a puzzle of a position in which a player went wrong. The move that they
// played is the zero Move if it is not known. The puzzle has a goal only if the tables
// know every move. It has no right move if they show that there was nothing better.
func (c *Coach) Question(p morris.Position, played morris.Move) puzzle.Question {
	c.Engine.Reset(0)
	q := puzzle.Question{Position: p}
	if ranked := c.rank(p); len(ranked) > 0 {
		best := ranked[0].Value
		q.Values = puzzle.ValuesOf(ranked)
		if q.Values.Of(p, played) == best || ranked[len(ranked)-1].Value == best {
			return q
		}
		q.Goal = best
		q.Right = movesOf(slices.DeleteFunc(ranked, func(r tablebase.Ranked) bool { return r.Value < best }))
		return q
	}
	q.Right = c.likelyRight(p, slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return m == played }))
	return q
}

// likelyRight returns those of some moves that seem to get the best value, the likeliest first.
// Its bounds were fitted to the mistakes in 200 games of nine men's, and 70 of twelve men's.
func (c *Coach) likelyRight(p morris.Position, moves []morris.Move) (right []morris.Move) {
	const (
		winAbove = 0.2 // With so much chance of a win, the mistake was probably to miss it.
		nearly   = 0.6 // of the best move's chance of the goal
	)
	judged, goal := c.judgeEach(p, moves), tablebase.Draw
	if slices.ContainsFunc(judged, func(j judgement) bool { return j.estimate[win] > winAbove }) {
		goal = tablebase.Win
	}
	chance := func(j judgement) float64 { return 1 - j.estimate.below(goal) }
	slices.SortStableFunc(judged, func(a, b judgement) int { return cmp.Compare(chance(b), chance(a)) })
	for _, j := range judged {
		if chance(j) >= nearly*chance(judged[0]) {
			right = append(right, j.move)
		}
	}
	return right
}

// judgeEach asks a table for the value of each of some moves, and searches those that none has.
func (c *Coach) judgeEach(p morris.Position, moves []morris.Move) []judgement {
	const nodes = 450_000 // for them all
	next, judged := make([]morris.Position, len(moves)), make([]judgement, len(moves))
	for i, m := range moves {
		next[i] = p.After(m)
	}
	for i, theirs := range c.probe(next...) {
		if theirs.Value != tablebase.Unknown {
			judged[i] = judgement{moves[i], certain(theirs.Value.Opposite())}
		} else {
			judged[i] = c.judge(p, nodes/uint64(len(moves)), among(moves[i:i+1]))
		}
	}
	return judged
}

// Refute explains a wrong answer to a question, without giving a right one away.
func (c *Coach) Refute(q puzzle.Question, played morris.Move) Explanation {
	c.Engine.Reset(0)
	p, next := q.Position, q.Position.After(played)
	e := Explanation{Played: played, After: c.judgeWrong(q, played)}
	wrong := c.refute(&e, p, q.Goal)
	wrong.Better = q.Right[0]
	if i := slices.IndexFunc(q.Right, func(m morris.Move) bool { return sameStep(m, played) }); i >= 0 {
		wrong.Better = q.Right[i]
	}
	e.Contrast = wrong.ForPuzzle()
	e.Certainty = exactIf(c.provesLine(next, e.Reply.Line, e.After.Proved().Opposite()))
	return e
}

// judgeWrong returns the verdict on a wrong answer. It is exact only if the question's goal
// is too, because otherwise the right answers might lose as well.
func (c *Coach) judgeWrong(q puzzle.Question, played morris.Move) Verdict {
	const nodes = 60_000
	p, value := q.Position, q.ValueOf(played)
	if value == tablebase.Unknown && q.Goal != tablebase.Unknown {
		value = c.probe(p.After(played))[0].Value.Opposite()
	}
	if value != tablebase.Unknown {
		return Known(value)
	}
	guess := estimated(c.judge(p, nodes, among([]morris.Move{played})).estimate)
	guess.value = min(guess.value, tablebase.Draw)
	return guess
}
