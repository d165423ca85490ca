package builder

import "example.com/morris/internal/engine/strategy"

// The training. docs/strategy.md says what else was tried.
const (
	// A network sees each of its positions so many times, up to mostSamples.
	samplesEach, mostSamples = 8, 200e6

	// There is a game for so many positions, up to mostGames, at gameNodes a move.
	positionsPerGame, mostGames, gameNodes = 10_000, 8000, 1000

	// One sample in likelyShare is like those of the games, and comes likelyRepeats times.
	likelyShare, likelyRepeats = 5, 5

	// unlikelyWin is how much any other win matters. So the search gets its freedom
	// in the few positions that it will meet, and the rest need few bans.
	unlikelyWin = 0.01

	// winCost is the weight of knowing a win, beside that of knowing a loss.
	winCost = 0.25

	// An estimate is winShare of the log-odds of a win, less the rest of those of a loss.
	winShare = 0.5

	// grain is the step in a row's weights. A larger one makes the rows smaller in the
	// file, and the bans more.
	grain = 3

	// All sectors with up to fewStones share a network, as they need few bans.
	fewStones = 9
)

// policyOf says how much freedom the search gets. Freedom wins games and costs bans.
// The figures come from matches against Hard.
func policyOf(s strategy.Stage) strategy.Policy {
	const unit, none = strategy.Unit, strategy.Won
	const opening = 14 // stones in hand
	switch {
	case s.InHand >= opening:
		return strategy.Policy{Free: none, Slack: unit * 4 / 10, Floor: -4 * unit, Sure: 5 * unit}
	case s.InHand > 0:
		return strategy.Policy{Free: none, Slack: unit / 2, Sure: 5 * unit}
	default:
		return strategy.Policy{Free: -unit}
	}
}
