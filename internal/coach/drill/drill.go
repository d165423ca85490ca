// Package drill sets up positions with a goal, and plays the other side of them exactly:
// the traps of the opening, and the endgames of the course. It keeps no state, and
// needs only the extracts.
package drill

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
)

// A Drill is one kind of practice.
type Drill struct {
	Name string
	Goal puzzle.Goal

	// Sample is like the drill's positions, and so needs the same extracts.
	Sample morris.Position

	// Start returns a new game, with the player to move.
	Start func(*tablebase.Tables, *rand.Rand) (*morris.Game, error)

	// left returns how many more moves the player must find, given how many moves the game
	// had at the start, or [UntilGameEnds].
	left func(g *morris.Game, start int) int

	reply func(*tablebase.Tables, morris.Position, *rand.Rand) (morris.Move, error)
}

// UntilGameEnds is the length of a drill that goes on to the end of the game.
const UntilGameEnds = -1

// All lists the drills: the two of the opening, and one for each endgame.
func All() []Drill {
	all := []Drill{avoidTraps(), springTraps()}
	for _, e := range endgame.Course() {
		all = append(all, ofEndgame(e))
	}
	return all
}

// Named returns the drill of that name.
func Named(name string) (Drill, error) {
	all := All()
	if i := slices.IndexFunc(all, func(d Drill) bool { return d.Name == name }); i >= 0 {
		return all[i], nil
	}
	return Drill{}, fmt.Errorf("there is no drill %.24q", name)
}

// Left returns how many more moves the player must find, or [UntilGameEnds]. The game had
// start moves when the drill began.
func (d Drill) Left(g *morris.Game, start int) int {
	if g.Over() {
		return 0
	}
	return d.left(g, start)
}

// An Answer is the verdict on the player's move.
type Answer struct {
	Value tablebase.Value // for the player; less than the goal's if the move was wrong
	Reply morris.Move     // none if it was, or if the drill is done
}

// Answer judges the last move of a game, which is the player's.
func (d Drill) Answer(tables *tablebase.Tables, g *morris.Game, start int, random *rand.Rand) (a Answer, err error) {
	theirs, err := tables.Probe(g.Position())
	if err != nil {
		return a, err
	} else if theirs.Value == tablebase.Unknown {
		return a, fmt.Errorf("the tables do not hold %s", g.Position())
	}
	if a.Value = theirs.Value.Opposite(); a.Value >= d.Goal.Value() && d.Left(g, start) != 0 {
		a.Reply, err = d.reply(tables, g.Position(), random)
	}
	return a, err
}
