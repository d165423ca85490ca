package drill

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/opening"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/tablebase"
)

// avoidTraps plays from the empty board, as either colour, and sets what traps it can.
func avoidTraps() Drill {
	start := func(tables *tablebase.Tables, random *rand.Rand) (*morris.Game, error) {
		g := morris.NewGame(morris.DefaultRules().Start())
		return g, setTraps(tables, g, random.IntN(2), random)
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

func setTraps(tables *tablebase.Tables, g *morris.Game, moves int, random *rand.Rand) error {
	for range moves {
		m, err := setTrap(tables, g.Position(), random)
		if err != nil {
			return err
		}
		_ = g.Play(m) // The tables rank only legal moves.
	}
	return nil
}

// setTrap picks one of the best moves at random, favouring those with many losing replies.
// A plain threat has the most of those and teaches the least, so its weight is cut.
func setTrap(tables *tablebase.Tables, p morris.Position, random *rand.Rand) (morris.Move, error) {
	const least, plain = 0.002, 0.05
	choices, err := opening.Choices(tables, p)
	if err != nil {
		return morris.Move{}, err
	}
	var best []morris.Move
	soonest := math.Inf(1)
	for _, c := range choices {
		weight := least + c.Trap.Share()*c.Trap.Share()
		if p.After(c.Moves[0]).Threats(p.Turn()) != 0 {
			weight *= plain
		}
		// The least of these exponential waits picks each move in proportion to its weight.
		if wait := random.ExpFloat64() / weight; c.Value == choices[0].Value && wait < soonest {
			best, soonest = c.Moves, wait
		}
	}
	return best[random.IntN(len(best))], nil
}

// startInTrap returns a game whose last move lost, though not to a mill at once, and in which
// at most a third of the moves keep the win.
func startInTrap(tables *tablebase.Tables, random *rand.Rand) (*morris.Game, error) {
	const tries, earliest, spread = 200, 3, 3
	for range tries {
		g := morris.NewGame(morris.DefaultRules().Start())
		if err := setTraps(tables, g, earliest+random.IntN(spread), random); err != nil {
			return nil, err
		}
		replies, err := tables.Rank(g.Position())
		if err != nil {
			return nil, err
		}
		reply := replies[random.IntN(len(replies))]
		_ = g.Play(reply.Move) // The tables rank only legal moves.
		p := g.Position()
		wins, err := tables.Rank(p)
		if err != nil {
			return nil, err
		}
		if wins[0].Value == tablebase.Win && wins[len(wins)/3].Value != tablebase.Win && p.Threats(p.Turn()) == 0 {
			return g, nil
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
