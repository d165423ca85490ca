package drill

import (
	"math/rand/v2"
	"time"

	"example.com/morris"
	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/perfect"
	"example.com/morris/internal/tablebase"
)

// holdMoves is for how many moves a draw must be held. The limit would take 25.
const holdMoves = 8

func ofEndgame(e endgame.Endgame) Drill {
	return Drill{
		Name: e.Name, Goal: e.Goal, Sample: e.Diagram(),
		Start: func(tables *tablebase.Tables, random *rand.Rand) (*morris.Game, error) {
			p, err := e.RandomPosition(tables, random)
			return morris.NewGame(p), err
		},
		left: func(g *morris.Game, start int) int {
			if e.Goal == puzzle.Win {
				return UntilGameEnds
			}
			return max(0, holdMoves-(g.Len()-start+1)/2)
		},
		reply: perfectReply,
	}
}

func perfectReply(tables *tablebase.Tables, p morris.Position, random *rand.Rand) (morris.Move, error) {
	const thinkingTime = 400 * time.Millisecond // for the search for a trap; every choice is exact
	m, _, err := perfect.New(tables, random.Uint64()).Choose(p, engine.Limits{Time: thinkingTime})
	return m, err
}
