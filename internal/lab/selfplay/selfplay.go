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

// Game plays a game between two levels, drawn evenly from Easy to top. The same
// seed gives the same game.
func Game(e *engine.Engine, rules morris.Rules, top engine.Level, seed uint64) *morris.Game {
	random := rand.New(rand.NewPCG(seed, seed))
	levels := [2]engine.Level{engine.Easy + engine.Level(random.IntN(int(top))), engine.Easy + engine.Level(random.IntN(int(top)))}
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
