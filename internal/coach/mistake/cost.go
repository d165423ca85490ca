package mistake

import (
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/coach/tactics"
)

// A Cost is the first thing that a winning line costs the loser.
type Cost struct {
	Loser   morris.Color
	Blocked bool // otherwise it loses a stone
	Moves   int  // the winner's, including the last
	Forced  bool // after the first move, no defence puts it off
}

// CostOf returns the cost of a line, which must have moves.
func CostOf(w tactics.Win) Cost {
	moves, forced := w.Distance()
	return Cost{w.Start.Turn().Opponent(), w.Moves[w.FirstCapture()].Take == morris.NoPoint, moves, forced}
}

// English returns the cost as a sentence. It states as a fact only a cost that is forced.
func (c Cost) English() string {
	what := "loses a stone"
	if c.Blocked {
		what = "is blocked"
	}
	switch {
	case c.Moves == 1:
		return fmt.Sprintf("%s %s at once.", name(c.Loser), what)
	case c.Forced:
		return fmt.Sprintf("%s %s in %d moves.", name(c.Loser), what, c.Moves)
	default:
		return fmt.Sprintf("In the end, %s %s.", name(c.Loser), what)
	}
}
