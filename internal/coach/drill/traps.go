package drill

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// avoidTraps plays from the empty board, as either colour, and sets what traps it can.
func avoidTraps() Drill {
	start := func(tables *tablebase.Tables, random *rand.Rand) (*morris.Game, error) {
		g := morris.NewGame(morris.DefaultRules().Start())
		if random.IntN(2) == 0 {
			return g, nil
		}
		m, err := setTrap(tables, g.Position(), random)
		if err != nil {
			return nil, err
		}
		return g, g.Play(m)
	}
	return Drill{"avoid", puzzle.Save, morris.DefaultRules().Start(), start, openingLeft, setTrap}
}

// springTraps starts where the opponent has just fallen into a trap, and ends with a capture.
func springTraps() Drill {
	left := func(g *morris.Game, start int) int {
		if slices.ContainsFunc(g.Moves()[start:], func(m morris.Move) bool { return m.Take != morris.NoPoint }) && (g.Len()-start)%2 == 1 {
			return 0
		}
		return openingLeft(g, start)
	}
	return Drill{"spring", puzzle.Win, morris.DefaultRules().Start(), startInTrap, left, defendLongest}
}

// openingLeft counts the player's turns for as long as the tables can judge them.
func openingLeft(g *morris.Game, start int) int {
	next := g.Len() + (g.Len()-start)%2
	return max(0, (tablebase.OpeningMoves-next+1)/2)
}

// setTrap picks one of the best moves at random, favouring those that a player is likely to
// answer wrongly.
func setTrap(tables *tablebase.Tables, p morris.Position, random *rand.Rand) (morris.Move, error) {
	o, err := pickTrap(&coach.Coach{Engine: engine.New(0), Extracts: tables}, p, random)
	return o.Move, err
}

func pickTrap(c *coach.Coach, p morris.Position, random *rand.Rand) (picked coach.Option, err error) {
	const least = 0.002 // gives every sound move a chance, for variety
	options := c.Analyse(p, 1)
	if len(options) == 0 || options[0].Verdict.Proved() == tablebase.Unknown {
		return picked, fmt.Errorf("the tables do not hold the moves of %s", p)
	}
	c.AddTraps(p, options)
	soonest := math.Inf(1)
	for _, o := range options {
		// The least of these exponential waits picks each move in proportion to its weight.
		wait := random.ExpFloat64() / (least + o.Trap.Chance*o.Trap.Chance)
		if o.Verdict.Proved() == options[0].Verdict.Proved() && wait < soonest {
			picked, soonest = o, wait
		}
	}
	return picked, nil
}

// startInTrap returns a game whose last move looked natural and lost, though not to a mill at
// once, and in which at most a third of the moves keep the win.
func startInTrap(tables *tablebase.Tables, random *rand.Rand) (*morris.Game, error) {
	const tries, earliest, latest = 200, 3, 5 // the trap is set by one of these moves
	c := &coach.Coach{Engine: engine.New(0), Extracts: tables}
	for range tries {
		for g := morris.NewGame(morris.DefaultRules().Start()); g.Len() < latest; {
			o, err := pickTrap(c, g.Position(), random)
			if err != nil {
				return nil, err
			}
			_ = g.Play(o.Move) // The coach lists only legal moves.
			if g.Len() < earliest || o.Trap.Natural == (morris.Move{}) {
				continue
			}
			p := g.Position().After(o.Trap.Natural)
			wins, err := tables.Rank(p)
			if err != nil {
				return nil, err
			}
			if wins[len(wins)/3].Value != tablebase.Win && p.Threats(p.Turn()) == 0 {
				return g, g.Play(o.Trap.Natural)
			}
		}
	}
	return nil, errors.New("no trap was found")
}

// defendLongest puts the loss of a stone off, and then leaves the fewest moves that still win.
func defendLongest(tables *tablebase.Tables, p morris.Position, _ *rand.Rand) (best morris.Move, err error) {
	fewest := math.MaxInt
	for _, m := range tactics.LongestDefences(p) {
		replies, err := tables.Rank(p.After(m))
		if err != nil {
			return best, err
		}
		wins := slices.DeleteFunc(replies, func(r tablebase.Ranked) bool { return r.Value != tablebase.Win })
		if n := coach.TrapOf(wins).Replies; n < fewest {
			best, fewest = m, n
		}
	}
	return best, nil
}
