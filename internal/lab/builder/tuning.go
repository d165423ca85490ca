package builder

import "example.com/morris/internal/engine/strategy"

// The training. docs/strategy.md says what else was tried.
const (
	// A network sees each of its positions so many times, up to mostSamples.
	samplesEach, mostSamples = 8, 200e6

	// winCost is the weight of knowing a win, beside that of knowing a loss.
	winCost = 0.25

	// An estimate is winShare of the log-odds of a win, less the rest of those of a
	// loss. At a half it has the scale of Master's advantage.
	winShare = 0.5

	// grain is the step in a row's weights. A larger one makes the rows smaller in the
	// file, and the bans more.
	grain = 3

	// All sectors with up to fewStones share a network, as they need few bans.
	fewStones = 9
)

// policyOf says how much freedom the search gets. Freedom wins games and costs bans, so
// it goes where real games are decided. The figures come from matches against Hard.
func policyOf(s strategy.Stage) strategy.Policy {
	const unit, none = strategy.Unit, strategy.Won
	const opening, crowded = 14, 16 // stones in hand, and on the board
	switch {
	case s.InHand >= opening:
		return strategy.Policy{Free: none, Slack: unit * 4 / 10, Floor: -4 * unit, Sure: 5 * unit}
	case s.InHand > 0:
		return strategy.Policy{Free: none, Slack: unit / 2, Sure: 5 * unit}
	case s.Ours+s.Theirs >= crowded || s.Ours > s.Theirs:
		return strategy.Policy{Free: 0}
	default:
		return strategy.Policy{Free: 3 * unit}
	}
}
