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

	// Only says that every other step, of at least two, would have changed the result.
	// It is set last, and only after [Review.FindOnlyMoves].
	Only bool
}

// Certainty says how sure the grade is, and with it Only.
func (g Graded) Certainty() Certainty { return exactIf(g.Before.proved && g.After.proved) }

// flagAbove is how likely a change of the result must be for a move to be flagged.
const flagAbove = 0.5

// Moves returns the review as it stands. Estimated grades may change until
// [Review.Advance] reports that it is done.
func (r *Review) Moves() []Graded {
	graded := make([]Graded, len(r.moves))
	for i, t := range r.transitions() {
		graded[i] = r.grade(i, t)
		graded[i].Why, graded[i].Only = r.explanations[i], r.only[i]
	}
	return graded
}

func (r *Review) grade(i int, t transition) Graded {
	before, after := r.evaluations[i], r.evaluations[i+1]
	g := Graded{Move: r.moves[i], Grade: OK, Before: estimated(t.before()), After: estimated(t.after())}
	g.Before.proved, g.After.proved = before.exact(), after.exact()
	g.Pending = before.pending() || after.pending()
	if g.Pending || t.lowered() <= flagAbove {
		return g
	}
	// The two values must be the likeliest pair, not each the likeliest alone.
	g.Grade, g.Before.value, g.After.value = Blunder, tablebase.Draw, tablebase.Loss
	switch max(t[draw][loss], t[win][draw], t[win][loss]) {
	case t[win][draw]:
		g.Grade, g.Before.value, g.After.value = Mistake, tablebase.Win, tablebase.Draw
	case t[win][loss]:
		g.Before.value = tablebase.Win
	}
	return g
}

// TurningPoint returns the index of the move that a player should look at first, or
// -1 if no move changed the result: the last that the player got wrong, or else
// the last that the opponent did.
func TurningPoint(g *morris.Game, graded []Graded, player morris.Color) int {
	var flagged []int
	for i, move := range graded {
		if move.Grade != OK {
			flagged = append(flagged, i)
		}
	}
	return TurningPointAmong(g, flagged, player)
}

// TurningPointAmong is [TurningPoint] given only the indices of the moves that changed the result, in order.
func TurningPointAmong(g *morris.Game, flagged []int, player morris.Color) int {
	found := -1
	for _, i := range slices.Backward(flagged) {
		if g.PositionAt(i).Turn() == player {
			return i
		}
		found = max(found, i)
	}
	return found
}

// explainNext explains a flagged move that has no explanation yet, the last first, and
// reports whether there was one.
func (r *Review) explainNext() bool {
	for i, t := range slices.Backward(r.transitions()) {
		if g := r.grade(i, t); g.Grade != OK && r.explanations[i] == nil {
			r.explanations[i] = new(r.coach.explain(r.evaluations[i].position, g.Move, g.Before, g.After, r.evaluations[i].judgement))
			return true
		}
	}
	return false
}
