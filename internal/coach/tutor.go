package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// Tutor has the review also look for a player's only-moves, and for the answers that
// make puzzles of their mistakes. It comes before the first step.
func (r *Review) Tutor(player morris.Color) {
	for i := range r.moves {
		if r.game.PositionAt(i).Turn() == player {
			r.untutored = append(r.untutored, i)
		}
	}
}

// tutorNext looks at one more move, and reports whether there was one.
func (r *Review) tutorNext() bool {
	if len(r.untutored) == 0 {
		return false
	}
	i := r.untutored[0]
	r.untutored, r.tutored = r.untutored[1:], r.tutored+1
	switch g, p := r.grade(i, r.changes()[i]), r.studies[i].position; {
	case g.Grade != OK:
		r.answers[i] = r.coach.answers(p, g)
	case g.After.Value > tablebase.Loss:
		r.only[i] = r.coach.onlyMove(p, g)
	}
	return true
}

// answers is as in [Graded]. An estimate must be sure of every move, one way or the other.
func (c *Coach) answers(p morris.Position, g Graded) (right []morris.Move) {
	const (
		nodes = 200_000
		sure  = 0.9
	)
	options := c.Analyse(p, nodes)
	for _, o := range options {
		chances := o.Verdict.Chances
		switch fails := (belief{chances.Loss, chances.Draw, chances.Win}).below(g.Before.Value); {
		case fails <= 1-sure:
			right = append(right, o.Move)
		case fails < sure:
			return nil
		}
	}
	if 2*len(right) > len(options) || slices.Contains(right, g.Move) || options[0].Verdict.Value != g.Before.Value {
		return nil
	}
	return right
}

// onlyMove reports whether every step but the graded one lowers the value, of several.
// The best of the others seldom does, so a short search settles most moves.
func (c *Coach) onlyMove(p morris.Position, g Graded) bool {
	const (
		fewestOthers = 2
		sure         = 0.8
	)
	other := func(m morris.Move) bool { return !sameStep(m, g.Move) }
	if others := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return !other(m) }); len(others) < fewestOthers {
		return false
	}
	for _, nodes := range []uint64{4_000, 40_000} {
		second := c.search(p, nodes, other)
		if !g.Exact() {
			if c.believe(p, second.Score).below(g.After.Value) < sure {
				return false
			}
			continue
		}
		if c.probe(p.After(second.Move))[0].Value.Opposite() >= g.After.Value {
			return false
		}
		if ranked := c.rank(p); len(ranked) > 0 {
			return !slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool { return other(r.Move) && r.Value >= g.After.Value })
		}
	}
	return !g.Exact()
}
