package engine

import (
	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
)

// How the network's outputs make a score. Doubling the worth of progress made no
// difference to the endgames converted.
const (
	advantageWorth = 50                                // of one Unit
	sureFrom       = network.Decisive * advantageWorth // where progress begins to count
	sureRamp       = 200                               // how much further on it counts in full
	saturation     = 400                               // where more advantage stops mattering much
	distanceWorth  = 8                                 // of each move nearer the next mill
	takenWorth     = 100                               // of each stone that the loser has lost
)

// An estimate fades over the last fadeMoves before the draw, to a share of
// fadeFloor in fadeFloor+fadeMoves.
const fadeMoves, fadeFloor = 50, 14

// evaluate estimates the score of a board. An advantage fades as the draw
// nears, so that the side ahead makes progress and the side behind stalls.
func (e *Engine) evaluate(b board) Score {
	var score Score
	switch {
	case e.network == nil:
		score = e.rules.ruleOfThumb(b)
	case e.guessing: // It calls many a lead a draw that wins under these rules.
		score = min(max(e.judge(b)+e.rules.ruleOfThumb(b), 1-Proven), Proven-1)
	default:
		score = e.judge(b)
	}
	return score * Score(min(e.rules.left(b), fadeMoves)+fadeFloor) / (fadeMoves + fadeFloor)
}

// judge asks the network. Once a win looks sure, more advantage means little,
// and the score counts progress instead: stones taken, and moves to the next.
func (e *Engine) judge(b board) Score {
	own, opp := b.own.Len()+b.hands.own(), b.opp.Len()+b.hands.opp()
	stage := e.stages.Stage(own, opp, b.hands.own(), b.hands.opp())
	var units network.Units
	advantage := e.network.Advantage(stage, b.own, b.opp, &units) * advantageWorth / network.Unit
	size, loser := advantage, opp
	if advantage < 0 {
		size, loser = -advantage, own
	}
	if size <= sureFrom {
		return Score(advantage)
	}
	distance := e.network.Distance(stage, &units) * distanceWorth * network.DistanceStep / network.Unit
	progress := takenWorth*(e.stones-int32(loser)) + max(0, distanceWorth*exact.DrawLimit-max(0, distance))
	size = min(size, saturation) + max(0, size-saturation)/8 + progress*min(size-sureFrom, sureRamp)/sureRamp
	size = min(size, int32(Proven)-1)
	if advantage < 0 {
		return Score(-size)
	}
	return Score(size)
}

// mayLookUp spares most nodes the call of lookUp.
func (e *Engine) mayLookUp(b board) bool {
	return (b.own|b.opp).Len() <= exact.MostStones && b.hands == 0 && e.tables != nil
}

// lookUp scores an endgame that the small tables hold. Among wins, fewer stones
// and then a nearer mill are better. A draw keeps a trace of the estimate, so that
// the engine goes on pressing.
func (e *Engine) lookUp(b board, ply int) (score Score, ok bool) {
	const trace, mostTrace = 8, 30
	const cost = 16 // in nodes: now and then a probe decodes a block, so look at the clock sooner
	stones := (b.own | b.opp).Len()
	value, ok := e.tables.Endgame(b.own, b.opp)
	if !ok {
		return 0, false
	}
	e.nextPoll -= min(e.nextPoll, cost)
	distance := int32(max(value, -value)) - 1
	if value.At(int(b.quiet)) == 0 {
		return min(max(e.evaluate(b)/trace, -mostTrace), mostTrace), true
	}
	score = Proven + Score(provenStep*(exact.MostStones+1-stones)-ply) - Score(distance)
	if value < 0 {
		return -score, true
	}
	return score, true
}

// consultBook drops the roots that the opening book shows to give up value, and
// lets whim choose among the good ones. It needs to know them all.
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
			e.roots[i].whim += Score(e.roll(variety))
			kept = append(kept, e.roots[i])
		}
	}
	e.roots = kept
}
