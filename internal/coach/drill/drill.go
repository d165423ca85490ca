// Package drill sets positions with a goal, and plays the other side of them exactly:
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

	// Set returns a fresh game, with the player to move.
	Set func(*tablebase.Tables, *rand.Rand) (*morris.Game, error)

	// left returns how many more moves the player must find, given how many moves the game
	// had when it was set, or [Open].
	left func(g *morris.Game, set int) int

	reply func(*tablebase.Tables, morris.Position, *rand.Rand) (morris.Move, error)
}

// Open is the length of a drill that goes on to the end of the game.
const Open = -1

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

// Left returns how many more moves the player must find, or [Open]. The game had so
// many moves when it was set.
func (d Drill) Left(g *morris.Game, set int) int {
	if g.Over() {
		return 0
	}
	return d.left(g, set)
}

// An Answer is the verdict on the player's move.
type Answer struct {
	Value tablebase.Value // for the player; less than the goal's if the result has slipped
	Reply morris.Move     // none if it has, or if the drill is done
}

// Answer judges the last move of a game, which is the player's.
func (d Drill) Answer(tables *tablebase.Tables, g *morris.Game, set int, random *rand.Rand) (a Answer, err error) {
	theirs, err := tables.Probe(g.Position())
	if err != nil {
		return a, err
	} else if theirs.Value == tablebase.Unknown {
		return a, fmt.Errorf("the tables do not hold %s", g.Position())
	}
	if a.Value = theirs.Value.Opposite(); a.Value >= d.Goal.Value() && d.Left(g, set) != 0 {
		a.Reply, err = d.reply(tables, g.Position(), random)
	}
	return a, err
}
