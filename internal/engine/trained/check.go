package trained

import (
	"path"

	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
)

// Check returns an error unless data is sound as one of [Files] or [StrategyFiles].
func Check(name string, data []byte) error {
	folder, file := path.Split(name)
	for _, s := range Strategies() {
		if s.Folder() != folder {
			continue
		}
		for _, part := range s.Parts {
			if part.Name() == file {
				return part.Check(data)
			}
		}
		_, _, err := strategy.ParseIndex(data)
		return err
	}
	_, err := engine.ParseKnowledge(data)
	return err
}
