package train

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
)

// The levels that stand in for people. They judge by the heuristic, as Hard does, and are quick.
const (
	weakest, strongest engine.Level = 2, 7
	weakNodes                       = 1000
)

// weakGames has weak levels play, and records careful lines from some of their positions. That is
// what a review searches, and Master's own games seldom come there. After the placements, a game
// ends at the first stage that is not wanted.
func (pl *player) weakGames(r morris.Rules, games int, wanted func(network.Stage) bool) {
	const firstPly, maxQuiet, lineMoves = 5, 6, 5
	engines := [2]*engine.Engine{engine.New(pl.random.Uint64()), engine.New(pl.random.Uint64())}
	level := func() engine.Level { return weakest + engine.Level(pl.random.IntN(int(strongest-weakest)+1)) }
	for range games {
		levels := [2]engine.Level{level(), level()}
		for p, ply := r.Start(), 0; !p.Over() && p.Quiet() < maxQuiet; ply++ {
			oneIn := 2
			if p.Hand(p.Turn()) == 0 {
				if oneIn = 4; !wanted(pl.stages.Of(p)) {
					break
				}
			}
			if ply >= firstPly && pl.random.IntN(oneIn) == 0 && pl.lead(p) < resignLead {
				pl.mainLine(p, lineMoves, true)
			}
			p = p.After(engines[p.Turn()].Play(p, levels[p.Turn()], engine.Limits{Nodes: weakNodes}).Move)
		}
	}
}
