package trained

import (
	"strings"

	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
)

// Check returns an error unless data is sound as one of [Files] or [StrategyFiles].
func Check(name string, data []byte) error {
	file, ofStrategy := strings.CutPrefix(name, StrategyFolder)
	if !ofStrategy {
		_, err := engine.ParseKnowledge(data)
		return err
	}
	for _, part := range Strategy().Parts {
		if part.Name() == file {
			return part.Check(data)
		}
	}
	_, _, err := strategy.ParseIndex(data)
	return err
}
