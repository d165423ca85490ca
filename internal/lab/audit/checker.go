package audit

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
)

// A checker compares claims with the tables, and keeps the first that fails.
type checker struct {
	truth *tablebase.Tables
	Tally
	err error
}

// fact counts a claim about p that was stated as a fact.
func (k *checker) fact(holds bool, p morris.Position, format string, args ...any) {
	if k.Facts++; !holds && k.err == nil {
		k.err = fmt.Errorf("in %q it is false that %s", p, fmt.Sprintf(format, args...))
	}
}

func (k *checker) value(p morris.Position) tablebase.Value {
	v, err := k.truth.Probe(p)
	if err == nil && v.Value == tablebase.Unknown {
		err = fmt.Errorf("the tables do not answer %q in %v: run morris solve", p, p.Rules())
	}
	k.err = cmp.Or(k.err, err)
	return v.Value
}

func (k *checker) valueOf(p morris.Position, m morris.Move) tablebase.Value {
	return k.value(p.After(m)).Opposite()
}

func (k *checker) review(c *coach.Coach, game *morris.Game) {
	r, err := c.Review(game)
	if err != nil {
		k.err = cmp.Or(k.err, err)
		return
	}
	r.FindOnlyMoves(morris.White)
	r.FindOnlyMoves(morris.Black)
	r.Finish()
	for i, g := range r.Moves() {
		p := game.PositionAt(i)
		if k.graded(p, g); g.Grade == coach.OK {
			continue
		}
		q := c.Question(p, g.Move)
		k.question(q, g.Move)
		// The move of the game is refuted, and so is the last other wrong one.
		wrong := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return m == g.Move || slices.Contains(q.Right, m) })
		for _, m := range append(wrong[max(0, len(wrong)-1):], g.Move) {
			if len(q.Right) > 0 {
				k.explanation(p, m, c.Refute(q, m))
			}
		}
	}
}

func (k *checker) graded(p morris.Position, g coach.Graded) {
	before, after := k.value(p), k.valueOf(p, g.Move)
	if v := g.Before.Proved(); v != tablebase.Unknown {
		k.fact(v == before, p, "the position is a %s", v)
	}
	if v := g.After.Proved(); v != tablebase.Unknown {
		k.fact(v == after, p, "%s is a %s", g.Move, v)
	}
	if g.Why != nil {
		k.explanation(p, g.Move, *g.Why)
		k.contrast(p, *g.Why)
	}
	if g.Certainty() != coach.Exact {
		return
	}
	grade := coach.OK
	if after != before {
		grade = map[tablebase.Value]coach.Grade{tablebase.Draw: coach.Mistake, tablebase.Loss: coach.Blunder}[after]
	}
	k.fact(g.Grade == grade, p, "the grade of %s is %s", g.Move, g.Grade)
	if g.Only {
		asGood := func(m morris.Move) bool {
			return (m.From != g.Move.From || m.To != g.Move.To) && k.valueOf(p, m) >= after
		}
		k.fact(!slices.ContainsFunc(p.Moves(), asGood), p, "%s is the only move", g.Move)
	}
}

func (k *checker) explanation(p morris.Position, played morris.Move, e coach.Explanation) {
	before, after := k.value(p), k.valueOf(p, played)
	if v := e.After.Proved(); v != tablebase.Unknown {
		k.fact(v == after, p, "%s is a %s", played, v)
	}
	if e.Cost != nil && e.Cost.Forced {
		k.fact(forcesCapture(e.Win.Start, e.Win.Moves[0], e.Cost.Moves), e.Win.Start, "after %s, %s", e.Win.Moves[0], e.Cost.English())
	}
	if e.Certainty != coach.Exact {
		return
	}
	k.fact(after < before, p, "%s changes the result", played)
	k.line(p, e.Best.Line, before)
	k.line(p.After(played), e.Reply.Line, after.Opposite())
	k.line(e.Win.Start, e.Win.Moves, tablebase.Win)
}

// line checks that the side to move keeps a value with each of its moves.
func (k *checker) line(p morris.Position, moves []morris.Move, value tablebase.Value) {
	for i, m := range moves {
		if i%2 == 0 {
			k.fact(k.valueOf(p, m) >= value, p, "%s keeps the %s", m, value)
		}
		p = p.After(m)
	}
}

func (k *checker) question(q puzzle.Question, played morris.Move) {
	p, best := q.Position, k.value(q.Position)
	k.Mistakes++
	if len(q.Right) == 0 {
		k.fact(k.valueOf(p, played) == best, p, "no move is better than %s", played)
		return
	}
	if q.Goal == tablebase.Unknown {
		k.Estimated++
	} else {
		k.fact(q.Goal == best, p, "the position is a %s", q.Goal)
	}
	for _, m := range p.Moves() {
		value, right := k.valueOf(p, m), slices.Contains(q.Right, m)
		if v := q.ValueOf(m); v != tablebase.Unknown {
			k.fact(v == value, p, "%s is a %s", m, v)
		}
		if q.Goal != tablebase.Unknown {
			k.fact(right == (value == best), p, "%s solves the puzzle only if it keeps the %s", m, best)
		} else if k.valueOf(p, played) < best {
			k.Accepted, k.Best = k.Accepted+count(right), k.Best+count(value == best)
			k.AcceptedRightly += count(right && value == best)
		}
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// forcesCapture reports whether m takes a stone or blocks the opponent within
// so many moves, against every defence. It shares nothing with the coach's own search.
func forcesCapture(p morris.Position, m morris.Move, moves int) bool {
	next := p.After(m)
	if m.Take != morris.NoPoint || next.Outcome().Ending == morris.Blockade {
		return true
	}
	escapes := func(defence morris.Move) bool {
		again := next.After(defence)
		return !slices.ContainsFunc(again.Moves(), func(m morris.Move) bool { return forcesCapture(again, m, moves-1) })
	}
	return moves > 1 && !next.Over() && !slices.ContainsFunc(next.Moves(), escapes)
}
