package builder

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
)

// How the networks are trained.
const (
	positionsPerGame = 10_000 // of the moving phase, for each quick game
	maxGames         = 8000
	gameNodes        = 1000 // for a move in one

	maxRollouts  = 22_000_000 // for one network
	rolloutMoves = 3          // the mean length of a rollout
	gameRepeats  = 5          // how often a sample from near the games is used

	farWin  = 0.3 // the worth of the farthest win
	nearWin = 10  // the distance in plies over which the rest of its worth falls to 1/e

	weightMultiple = 3 // Weights are multiples of this, so that they compress well.
	fewStones      = 9 // So many stones and fewer share a network.
)

var rolloutWeights, gameWeights = errorWeights{loss: 1, win: 0.12}, errorWeights{loss: 0.25, win: 0.5}

// winWeightOf returns how much a win counts in a rollout. On a full board with no lead it is
// nearly nothing, so that promise there marks only the wins that real games come to.
func winWeightOf(s strategy.Stage) float32 {
	if s.Ours > s.Theirs || s.Ours+s.Theirs <= 12 {
		return 1
	}
	return 0.02
}

// isSiege reports whether a stage is one of those in which most games are won, by slowly
// hemming in an opponent who has lost no stone. Only there is a low threshold worth its bans.
func isSiege(s strategy.Stage) bool { return s.Theirs == 9 && s.Ours >= 7 }

// policyOf sets the thresholds. A lower one wins more games, and needs more bans.
func policyOf(s strategy.Stage) strategy.Policy {
	const unit = strategy.Unit
	switch {
	case s.InHand > 0:
		return strategy.Policy{MaxThreshold: strategy.Won, SafetySoftCap: strategy.Won}
	case isSiege(s):
		return strategy.Policy{MaxThreshold: 5 * unit, SafetySoftCap: 4 * unit, PromiseFloor: -6 * unit}
	default:
		return strategy.Policy{MaxThreshold: 7 * unit, SafetySoftCap: 6 * unit, PromiseFloor: -3 * unit}
	}
}

// bookMargins has, for each of the first plies, how far an option may fall short of
// Master's best. They give the games their variety.
var bookMargins = []engine.Score{10, 10, 10, 10, 0, 0}

func (b *builder) bookNodes() uint64 {
	if b.Rules.Variant == morris.Six {
		return 2000
	}
	return 100_000
}

// placementNodes limits the search for a placement after the book, in a drawn position.
const placementNodes = 1000
