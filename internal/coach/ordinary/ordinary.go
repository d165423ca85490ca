// Package ordinary estimates how likely an ordinary player is to choose each move.
//
// The player looks two, three or four moves ahead, and judges as the lower levels do: by
// stones, mills and room, with no network and no tables. Of the moves that then look about
// equally good, any may be chosen. The model was tuned against those levels, in matches of
// 400 games like those of internal/lab/advice, and not on the games of people.
package ordinary

import (
	"math"

	"example.com/morris"
	"example.com/morris/internal/engine"
)

const (
	// The player looks this many moves ahead, each depth as often as the others. Leaving out
	// the shallowest scored no more.
	leastDepth, mostDepth = 2, 4

	// A move whose score is lower by temperature is chosen e times less often. It is about
	// the worth of one more slide. Half and double that scored about the same.
	temperature = 10
)

// A Player is not safe for concurrent use. It takes as much memory as an engine.
type Player struct{ engine *engine.Engine }

// New returns a player.
func New() Player { return Player{engine.New(0)} }

// Chances returns the probability of each legal move. No search looks at more than so many
// nodes. The answer does not depend on what was asked before.
func (pl Player) Chances(p morris.Position, nodes uint64) map[morris.Move]float64 {
	pl.engine.Reset(0)
	chances := map[morris.Move]float64{}
	// The shallowest comes first, or the engine would remember what a deeper one had seen.
	for depth := leastDepth; depth <= mostDepth; depth++ {
		lines := pl.engine.Analyse(p, engine.Limits{Depth: depth, Nodes: nodes})
		appeal := func(line engine.Line) float64 { return math.Exp(float64(line.Score-lines[0].Score) / temperature) }
		var total float64
		for _, line := range lines {
			total += appeal(line)
		}
		for _, line := range lines {
			chances[line.Move] += appeal(line) / total / (mostDepth - leastDepth + 1)
		}
	}
	return chances
}
