package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/reason"
	"example.com/morris/internal/tablebase"
)

// A Grade says what a move did to the result, given best play from then on.
type Grade string

// The grades.
const (
	OK      Grade = "ok"      // it kept the result
	Mistake Grade = "mistake" // it turned a win into a draw
	Blunder Grade = "blunder" // it turned a win or a draw into a loss
)

// Values lists the grades.
func (Grade) Values() []Grade { return []Grade{OK, Mistake, Blunder} }

// A Graded move is one line of a review.
type Graded struct {
	Move  morris.Move
	Grade Grade

	// Before and After are the verdicts on either side of the move, both for its
	// player.
	Before, After Verdict

	// Pending is true until both positions have been looked at once.
	Pending bool

	// Best is the move to play instead, or Move itself if that was good enough.
	// Reply is how the opponent could punish a move that is not OK; it has no move
	// if the game was over. They come last in a review, and until then Best is Move.
	Best, Reply Advice
}

// Exact reports whether the grade is certain.
func (g Graded) Exact() bool { return g.Before.Exact && g.After.Exact }

// flagAbove is how likely a change of the result must be for a move to be flagged.
const flagAbove = 0.5

// An explanation is the advice on a flagged move.
type explanation struct{ best, reply Advice }

// Moves returns the review as it stands. Estimated grades may change until
// [Review.Step] reports that it is done.
func (r *Review) Moves() []Graded {
	graded := make([]Graded, len(r.moves))
	for i, c := range r.changes() {
		g := r.grade(i, c)
		if e, ok := r.explanations[i]; ok {
			g.Best, g.Reply = e.best, e.reply
		} else {
			g.Best = Advise(r.game.PositionAt(i), r.moves[i:])
		}
		graded[i] = g
	}
	return graded
}

func (r *Review) grade(i int, c change) Graded {
	before, after := r.studies[i], r.studies[i+1]
	g := Graded{Move: r.moves[i], Grade: OK, Before: estimated(c.before()), After: estimated(c.after())}
	g.Before.Exact, g.After.Exact = before.exact(), after.exact()
	g.Pending = before.pending() || after.pending()
	if g.Pending || c.lowered() <= flagAbove {
		return g
	}
	// The two values must be the likeliest pair, not each the likeliest alone.
	g.Grade, g.Before.Value, g.After.Value = Blunder, tablebase.Draw, tablebase.Loss
	switch max(c[draw][loss], c[win][draw], c[win][loss]) {
	case c[win][draw]:
		g.Grade, g.Before.Value, g.After.Value = Mistake, tablebase.Win, tablebase.Draw
	case c[win][loss]:
		g.Before.Value = tablebase.Win
	}
	return g
}

func (s study) pending() bool { return !s.exact() && s.line.Move == morris.Move{} }

// Decisive returns the index of the move that a player should look at first, or
// -1 if no move changed the result: the last that the player got wrong, or else
// the last that the opponent did.
func Decisive(g *morris.Game, graded []Graded, player morris.Color) int {
	found := -1
	for i, move := range slices.Backward(graded) {
		switch {
		case move.Grade == OK:
		case g.PositionAt(i).Turn() == player:
			return i
		case found < 0:
			found = i
		}
	}
	return found
}

// explainNext finds the advice on the first flagged move that has none, and
// reports whether there was one.
func (r *Review) explainNext() bool {
	for i, c := range r.changes() {
		if _, done := r.explanations[i]; done || r.grade(i, c).Grade == OK {
			continue
		}
		p, played := r.game.PositionAt(i), r.moves[i]
		e := explanation{best: Advise(p, r.bestLine(i, played))}
		e.best.Reason = reason.Over(p, e.best.Move, played)
		if next := r.game.PositionAt(i + 1); i+1 < r.game.Len() || !r.game.Over() {
			e.reply = Advise(next, r.bestLine(i+1, morris.Move{}))
		}
		r.explanations[i] = e
		return true
	}
	return false
}

// bestLine returns the best play from position i that does not begin with except.
// A move with a simple reason is preferred, if it is about as good.
func (r *Review) bestLine(i int, except morris.Move) []morris.Move {
	const (
		nodes   = 40_000
		aboutAs = 0.1 // of the two points between a sure loss and a sure win
	)
	p, best := r.studies[i].position, r.studies[i].line
	if line := r.coach.exactLine(p, longestLine); len(line) > 0 && line[0] != except {
		return line
	}
	if best.PV == nil || best.Move == except {
		best = r.coach.search(p, nodes, func(m morris.Move) bool { return m != except })
	}
	if explicable(p, best.Move) {
		return best.PV
	}
	plain := r.coach.search(p, nodes, func(m morris.Move) bool { return m != except && explicable(p, m) })
	if plain.PV != nil && r.coach.believe(p, plain.Score).expected() > r.coach.believe(p, best.Score).expected()-aboutAs {
		return plain.PV
	}
	return best.PV
}
