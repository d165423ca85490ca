package builder

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
)

// How the networks are trained.
const (
	positionsPerGame = 10_000 // of the moving phase, for each quick game
	maxGames         = 12_000
	gameNodes        = 1000 // for a move in one

	// A network has one rollout for each position, up to an ample number, or else one for so many.
	ampleRollouts       = 10_000_000
	positionsPerRollout = 30

	firstRate    = 1.4 // the factor on the learning rates at the start
	rolloutMoves = 2   // the mean length of a rollout
	gameRepeats  = 5   // how often a sample from near the games is used

	farWin  = 0.3 // the worth of the farthest win
	nearWin = 10  // the distance in plies over which the rest of its worth falls to 1/e

	weightMultiple = 5  // Weights are multiples of this, so that they compress well.
	fewStones      = 10 // So many stones and fewer share a network.
)

// opponentNodes are the efforts with which Hard places, in one game after another. The last is its own.
var opponentNodes = []uint64{2_000, 10_000, 25_000, 50_000}

var (
	rolloutWeights = errorWeights{loss: 0.7, win: 0.08, ranking: 1}
	captureWeights = errorWeights{loss: 0.2, win: 0.08} // where we could close a mill, and so seldom make a quiet move
	gameWeights    = errorWeights{loss: 0.2, win: 0.35}
)

// isClose reports whether a stage has a full board, on which we lead by one stone at most. Such
// stages have the most positions, so the search gets its freedom there only where real games go.
func isClose(s strategy.Stage) bool { return s.Ours <= s.Theirs+1 && s.Ours+s.Theirs > 12 }

// winWeightOf returns how much a win counts in a rollout. In a close stage it is nearly nothing,
// so that promise there marks only the wins that real games come to.
func winWeightOf(s strategy.Stage) float32 {
	if isClose(s) {
		return 0.02
	}
	return 1
}

// policyOf sets how much freedom the search has. More wins more games, and needs more bans, in later
// stages too. The figures were chosen without flying, by games against Hard at its own effort, with
// the tables in place of the filter. The threshold is the same throughout, since a capture is graded
// by one stage and meets the threshold of another.
func policyOf(s strategy.Stage) strategy.Policy {
	policy := func(softCap, floor strategy.Grade) strategy.Policy {
		return strategy.Policy{MaxThreshold: 7 * strategy.Unit, SafetySoftCap: softCap * strategy.Unit, PromiseFloor: floor * strategy.Unit}
	}
	switch stones := s.Ours + s.Theirs; {
	case s.InHand > 0:
		return strategy.Policy{MaxThreshold: strategy.Won, SafetySoftCap: strategy.Won}
	case stones <= fewStones, stones >= 17, isClose(s) && s.Ours < s.Theirs: // Many games are won by giving up a stone.
		return policy(5, -5)
	case s.Ours == 8 && s.Theirs == 8:
		return policy(6, -4)
	case isClose(s):
		return policy(6, -3)
	default:
		return policy(6, 0)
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

// searchedPlies is how many plies have such a search. The last ones take most of the bans, and
// without flying they gain few wins.
func (b *builder) searchedPlies() int {
	if b.Rules.Flying {
		return 2 * b.Rules.Variant.Stones()
	}
	return 12
}
