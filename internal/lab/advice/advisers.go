package main

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

// An adviser chooses one of the first eight moves of nine men's, always the same in a position.
type adviser func(morris.Position) morris.Move

// suggestion returns the adviser whose move the analysis board shows first.
func suggestion() adviser {
	c := &coach.Coach{Engine: engine.New(0), Extracts: local.OpenExtracts()}
	c.Engine.Learn(trained.Knowledge)
	return func(p morris.Position) morris.Move {
		const nodes = 1 // They are spent only where no table has the values.
		suggested, _ := c.Suggest(p, nodes, tactics.AnyMove)
		return suggested[0].Move
	}
}

// baseline chooses by exact value, then among draws by the share of replies that lose, and
// then in reading order.
func baseline(p morris.Position) morris.Move {
	moves, shares := rank(p), map[morris.Move]float64{}
	for _, m := range moves {
		if m.Value == tablebase.Draw {
			shares[m.Move] = coach.TrapOf(rank(p.After(m.Move))).Share()
		}
	}
	points := slices.Concat(p.Board().Ranks()...)
	return slices.MinFunc(moves, func(a, b tablebase.Ranked) int {
		return cmp.Or(
			cmp.Compare(b.Value, a.Value),
			cmp.Compare(shares[b.Move], shares[a.Move]),
			slices.Index(points, a.Move.To)-slices.Index(points, b.Move.To),
			slices.Index(points, a.Move.Take)-slices.Index(points, b.Move.Take),
		)
	}).Move
}

func rank(p morris.Position) []tablebase.Ranked {
	moves, err := local.OpenExtracts().Rank(p)
	if err != nil {
		panic(err) // The extracts are part of the program.
	}
	return moves
}

// remembering asks an adviser about each position only once.
func remembering(advise adviser) adviser {
	known := map[morris.Position]morris.Move{}
	return func(p morris.Position) morris.Move {
		if _, ok := known[p]; !ok {
			known[p] = advise(p)
		}
		return known[p]
	}
}
