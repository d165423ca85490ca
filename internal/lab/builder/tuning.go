package builder

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
)

const (
	positionsPerGame, mostGames, gameNodes = 10_000, 8000, 1000
	likelyRepeats                          = 5
	farWin, nearWin                        = 0.3, 10
	grain                                  = 3
	fewStones                              = 9
)

var (
	mostDrills              int64 = 22e6
	drillMoves                    = 3
	drillCosts, likelyCosts       = costs{loss: 1, win: 0.12}, costs{loss: 0.25, win: 0.5}
)

func winMatters(s strategy.Stage) float32 {
	if s.Ours > s.Theirs || s.Ours+s.Theirs <= 12 {
		return 1
	}
	return 0.02
}

var scaleOf = func(s strategy.Stage) strategy.Scale {
	if s.InHand > 0 {
		return strategy.Scale{Ample: strategy.Won}
	}
	return strategy.Scale{Ample: 6 * 256, Faint: -3 * 256}
}

var policyOf = func(s strategy.Stage) strategy.Policy { return strategy.Policy{Free: strategy.Won} }

var bookMargins = []engine.Score{10, 10, 10, 10, 0, 0}

func (b *builder) bookNodes() uint64 {
	if b.Rules.Variant == morris.Six {
		return 2000
	}
	return 100_000
}
