// Package opening explores the first moves of the usual game, with exact values and
// traps. Moves that are images of each other count once. They are described by their
// shape, since the game has no traditional names for them.
package opening

import (
	"cmp"
	"errors"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/tablebase"
)

// ErrUnknown means that the tables do not hold the moves of a position.
var ErrUnknown = errors.New("the opening's tables do not reach this position")

// A Choice is a move, and all those that lead to an image of the same position.
type Choice struct {
	Moves []morris.Move // the first stands for them all
	Shape Shape
	Value tablebase.Value // for the mover

	// Trap is set for a draw. It has no replies where the tables end.
	Trap coach.Trap
}

// Choices returns the different moves of p: the best first, and of draws those that
// are hardest to answer.
func Choices(tables *tablebase.Tables, p morris.Position) ([]Choice, error) {
	ranked, err := tables.Rank(p)
	if err != nil || !tablebase.AllKnown(ranked) {
		return nil, cmp.Or(err, ErrUnknown)
	}
	slices.SortFunc(ranked, func(a, b tablebase.Ranked) int { return readingOrder(p, a.Move, b.Move) })
	var choices []Choice
	var next []morris.Position
	places := map[morris.Position]int{} // in choices, of every image of a position in next
	for _, r := range ranked {
		after := p.After(r.Move)
		if _, seen := places[after]; !seen {
			for _, s := range p.Board().Symmetries() {
				places[s.Position(after)] = len(choices)
			}
			choices, next = append(choices, Choice{Shape: ShapeOf(p, r.Move), Value: r.Value, Trap: coach.TrapOf(nil)}), append(next, after)
		}
		choices[places[after]].Moves = append(choices[places[after]].Moves, r.Move)
	}
	replies, err := tables.RankAll(next)
	for i := range replies {
		if choices[i].Value == tablebase.Draw && tablebase.AllKnown(replies[i]) {
			choices[i].Trap = coach.TrapOf(replies[i])
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(b.Trap.Share(), a.Trap.Share()))
	})
	return choices, err
}

// readingOrder puts the top rank first, and each from the left.
func readingOrder(p morris.Position, a, b morris.Move) int {
	points := slices.Concat(p.Board().Ranks()...)
	return cmp.Or(slices.Index(points, a.To)-slices.Index(points, b.To), slices.Index(points, a.Take)-slices.Index(points, b.Take))
}
