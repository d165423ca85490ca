package coach

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
)

const (
	// questionNodes is the effort with which Master rates all the moves of a position.
	questionNodes = 600_000

	// nearBest is how far below Master's best a move may be rated and still be right, where a
	// sure win is 1 and a sure loss -1.
	nearBest = 0.1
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
	others := slices.DeleteFunc(c.rate(p), func(o Option) bool { return o.Move == played })
	for _, o := range others {
		if o.Verdict.Expected > others[0].Verdict.Expected-nearBest {
			q.Right = append(q.Right, o.Move)
		}
	}
	return q
}

// rate returns every move, best first, with an exact verdict where a table has one and
// Master's elsewhere.
func (c *Coach) rate(p morris.Position) []Option {
	options := c.options(p, questionNodes)
	next := make([]morris.Position, len(options))
	for i, o := range options {
		next[i] = p.After(o.Move)
	}
	for i, theirs := range c.probe(next...) {
		if theirs.Value != tablebase.Unknown {
			options[i].Verdict = Known(theirs.Value.Opposite())
		}
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(b.Verdict.Expected, a.Verdict.Expected) })
	return options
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
	next, value := q.Position.After(played), q.ValueOf(played)
	if value == tablebase.Unknown && q.Goal != tablebase.Unknown {
		value = c.probe(next)[0].Value.Opposite()
	}
	if value != tablebase.Unknown {
		return Known(value)
	}
	guess := estimated(c.distributionOf(next, c.search(next, nodes, nil).Score).flipped())
	guess.value = min(guess.value, tablebase.Draw)
	return guess
}
