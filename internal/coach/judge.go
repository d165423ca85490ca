package coach

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
)

// A judgement is what a search for the value of a position finds.
type judgement struct {
	move     morris.Move // the likeliest to get that value, or none if no move was allowed
	estimate distribution
}

// These were fitted to the moves that changed the result in games between levels 2 to 9, which the
// accuracy command does not use: 200 of nine men's, and 150 each of twelve men's and Morabaraba.
const (
	// The search is so selective that its score swings from depth to depth, and their mean says more.
	meanWeight = 0.6
	mostScore  = 800 // that a depth adds to the mean

	// The odds of a win grow by a factor of e with so much more score.
	valueScale = 27

	// The score at which a win is as likely as not. The network of twelve men's is more cautious.
	usualEven, twelvesEven = 137, 113
)

// judge estimates the value of the best of the moves that only accepts, or of all if it is nil.
func (c *Coach) judge(p morris.Position, nodes uint64, only func(morris.Move) bool) judgement {
	if !c.Engine.Trained(p.Rules()) {
		line := c.search(p, nodes, only)
		return judgement{line.Move, c.distributionOf(p, line.Score)}
	}
	var sum, depths float64
	limits := engine.Limits{Nodes: nodes, Only: only, Game: c.leadingTo(p), ValueOnly: true}
	limits.Progress = func(r engine.Result) {
		sum, depths = sum+float64(min(max(r.Score, -mostScore), mostScore)), depths+1
	}
	even := engine.Score(usualEven)
	if network.FamilyOf(p.Rules().Variant) == network.Twelve {
		even = twelvesEven
	}
	line := c.Engine.Play(p, engine.Master, limits).Line
	if depths > 0 && max(line.Score, -line.Score) < engine.Proven {
		line.Score += engine.Score(meanWeight * (sum/depths - float64(line.Score)))
	}
	return judgement{line.Move, fromChances(line.Score.ChancesBy(even, valueScale))}
}
