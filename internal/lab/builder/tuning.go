package builder

import (
	"example.com/morris/internal/engine/strategy"
)

const (
	samplesEach = 8
	mostSamples = 200e6
	winCost     = 0.25
	winShare    = 0.5
	grain       = 3
	fewStones   = 9
)

var policyOf = func(s strategy.Stage) strategy.Policy {
	const unit = strategy.Unit
	if s.InHand > 0 {
		return strategy.Policy{Free: strategy.Won, Slack: unit / 2, Sure: 5 * unit}
	}
	return strategy.Policy{Free: 3 * unit}
}
