package engine

import (
	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
)

// These turn the network's outputs into a score. Doubling the worth of progress
// converted no more endgames.
const (
	advantageWorth = 50                                // of one Unit
	sureFrom       = network.Decisive * advantageWorth // where progress begins to count
	sureRamp       = 200                               // how much further on it counts in full
	saturation     = 400                               // where more advantage stops mattering much
	certainty      = 700                               // the most that it is, for [Limits.ValueOnly]
	distanceWorth  = 8                                 // of each move nearer the next mill
	takenWorth     = 100                               // of each stone that the loser has lost
)

// An estimate fades over the last fadeMoves before the draw limit, until it is
// fadeFloor/(fadeFloor+fadeMoves) of its full size.
const fadeMoves, fadeFloor = 50, 14

// evaluate estimates the score of a board. An advantage fades as the draw
// nears, so that the side ahead makes progress and the side behind stalls.
func (e *Engine) evaluate(b board) Score {
	var score Score
	switch {
	case e.network == nil:
		score = e.rules.heuristic(b)
	case e.untrained: // Alone, it would call many a winning lead a draw.
		score = min(max(e.networkScore(b)+e.rules.heuristic(b), 1-Proven), Proven-1)
	default:
		score = e.networkScore(b)
	}
	return score * Score(min(e.rules.quietLeft(b), fadeMoves)+fadeFloor) / (fadeMoves + fadeFloor)
}

// networkScore asks the network. Once a win looks sure, more advantage means little,
// and the score counts progress instead: stones taken, and moves to the next.
func (e *Engine) networkScore(b board) Score {
	own, opp := b.own.Len()+b.hands.own(), b.opp.Len()+b.hands.opp()
	stage := e.stages.Stage(own, opp, b.hands.own(), b.hands.opp())
	var units network.Units
	advantage := e.network.Advantage(stage, b.own, b.opp, &units) * advantageWorth / network.Unit
	if e.limits.ValueOnly {
		return Score(min(max(advantage, -certainty), certainty))
	}
	size, loser := advantage, opp
	if advantage < 0 {
		size, loser = -advantage, own
	}
	if size <= sureFrom {
		return Score(advantage)
	}
	distance := e.network.Distance(stage, &units) * distanceWorth * network.DistanceStep / network.Unit
	progress := takenWorth*(e.maxStones-int32(loser)) + max(0, distanceWorth*exact.DrawLimit-max(0, distance))
	size = min(size, saturation) + max(0, size-saturation)/8 + progress*min(size-sureFrom, sureRamp)/sureRamp
	size = min(size, int32(Proven)-1)
	if advantage < 0 {
		return Score(-size)
	}
	return Score(size)
}

// mayProbe is a quick test that spares most nodes the call of probeEndgame.
func (e *Engine) mayProbe(b board) bool {
	return (b.own|b.opp).Len() <= exact.MostStones && b.hands == 0 && e.tables != nil
}

// probeEndgame scores an endgame that the small tables hold. Among wins, fewer stones
// and then a nearer mill are better. A draw keeps a small part of the estimate, so that
// the engine goes on pressing.
func (e *Engine) probeEndgame(b board, ply int) (score Score, ok bool) {
	const estimateDivisor, maxEstimate = 8, 30
	const cost = 16 // in nodes: now and then a probe decodes a block, so look at the clock sooner
	stones := (b.own | b.opp).Len()
	value, ok := e.tables.Endgame(b.own, b.opp)
	if !ok {
		return 0, false
	}
	e.nextPoll -= min(e.nextPoll, cost)
	distance := int32(max(value, -value)) - 1
	if value.At(int(b.quiet)) == 0 {
		return min(max(e.evaluate(b)/estimateDivisor, -maxEstimate), maxEstimate), true
	}
	score = Proven + Score(provenPerStone*(exact.MostStones+1-stones)-ply) - Score(distance)
	if value < 0 {
		return -score, true
	}
	return score, true
}

// consultBook drops the root moves that the opening book shows to give up value, and adds
// noise to the others for variety. It does nothing unless the book knows every move.
func (e *Engine) consultBook(b board) {
	const variety = 20
	if e.tables == nil || b.hands == 0 {
		return
	}
	var values [morris.MaxMoves]exact.Value
	best := exact.Value(-1)
	for i := range e.roots {
		next := b.after(e.roots[i].move)
		value, ok := e.tables.Opening(next.own, next.opp, next.hands.own(), next.hands.opp())
		if !ok {
			return
		}
		values[i] = -min(max(value.At(int(next.quiet)), -1), 1)
		best = max(best, values[i])
	}
	kept := e.roots[:0]
	for i := range e.roots {
		if values[i] == best {
			e.roots[i].noise += Score(e.randomN(variety))
			kept = append(kept, e.roots[i])
		}
	}
	e.roots = kept
}
