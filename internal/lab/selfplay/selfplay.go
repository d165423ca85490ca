// Package selfplay makes games that stand in for people's: both sides are levels
// of the computer, often unequal, so that the games hold real mistakes.
package selfplay

import (
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/engine"
)

const (
	// mostNodes shortens the top levels' thinking, which would otherwise take
	// nearly all the time.
	mostNodes = 100_000

	// mostMoves ends a game that has no draw limit.
	mostMoves = 400
)

// Game is [Between] Easy and top.
func Game(e *engine.Engine, rules morris.Rules, top engine.Level, seed uint64) *morris.Game {
	return Between(e, rules, engine.Easy, top, seed)
}

// Between plays a game between two levels, drawn evenly from bottom to top. The same
// seed gives the same game.
func Between(e *engine.Engine, rules morris.Rules, bottom, top engine.Level, seed uint64) *morris.Game {
	random := rand.New(rand.NewPCG(seed, seed))
	level := func() engine.Level { return bottom + engine.Level(random.IntN(int(top-bottom)+1)) }
	levels := [2]engine.Level{level(), level()}
	e.Reset(seed)
	g := morris.NewGame(rules.Start())
	for !g.Over() && g.Len() < mostMoves {
		p := g.Position()
		if err := g.Play(e.Play(p, levels[p.Turn()], engine.Limits{Nodes: mostNodes}).Move); err != nil {
			panic(err) // The engine plays only legal moves.
		}
	}
	return g
}
