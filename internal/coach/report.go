package coach

import (
	"slices"

	"example.com/morris"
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

	// Why explains a move that is not OK. It comes late in a review, and is nil until then.
	Why *Explanation

	// Only says that every other step would have changed the result, of a player whom
	// the review was asked to tutor. It comes last.
	Only bool
}

// Certainty says how sure the grade is, and with it Only.
func (g Graded) Certainty() Certainty { return exactIf(g.Before.proved && g.After.proved) }

// flagAbove is how likely a change of the result must be for a move to be flagged.
const flagAbove = 0.5

// Moves returns the review as it stands. Estimated grades may change until
// [Review.Step] reports that it is done.
func (r *Review) Moves() []Graded {
	graded := make([]Graded, len(r.moves))
	for i, c := range r.changes() {
		graded[i] = r.grade(i, c)
		graded[i].Why, graded[i].Only = r.explanations[i], r.only[i]
	}
	return graded
}

func (r *Review) grade(i int, c change) Graded {
	before, after := r.studies[i], r.studies[i+1]
	g := Graded{Move: r.moves[i], Grade: OK, Before: estimated(c.before()), After: estimated(c.after())}
	g.Before.proved, g.After.proved = before.exact(), after.exact()
	g.Pending = before.pending() || after.pending()
	if g.Pending || c.lowered() <= flagAbove {
		return g
	}
	// The two values must be the likeliest pair, not each the likeliest alone.
	g.Grade, g.Before.value, g.After.value = Blunder, tablebase.Draw, tablebase.Loss
	switch max(c[draw][loss], c[win][draw], c[win][loss]) {
	case c[win][draw]:
		g.Grade, g.Before.value, g.After.value = Mistake, tablebase.Win, tablebase.Draw
	case c[win][loss]:
		g.Before.value = tablebase.Win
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

// explainNext explains a flagged move that has no explanation yet, the last first, and
// reports whether there was one.
func (r *Review) explainNext() bool {
	for i, c := range slices.Backward(r.changes()) {
		if g := r.grade(i, c); g.Grade != OK && r.explanations[i] == nil {
			e := r.coach.explain(r.studies[i].position, g.Move, g.Before, g.After, r.studies[i].line)
			r.explanations[i] = &e
			return true
		}
	}
	return false
}
