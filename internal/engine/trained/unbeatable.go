package trained

import (
	_ "embed"
	"sync"

	"example.com/morris/internal/engine/strategy"
)

//go:embed unbeatable.bin
var strategyFile []byte

// StrategyBytes returns the file of Unbeatable's strategy. The caller must not change it.
func StrategyBytes() []byte { return strategyFile }

// Strategy returns Unbeatable's strategy.
var Strategy = sync.OnceValue(func() *strategy.Strategy {
	s, err := strategy.Parse(strategyFile)
	if err != nil {
		panic(err) // a test reads the same bytes
	}
	return s
})

// StrategyFolder is where the site has the strategy, under tables/.
const StrategyFolder = "unbeatable/"

// StrategyIndex is the path of its index there.
const StrategyIndex = StrategyFolder + strategy.IndexName

// StrategyFiles returns the strategy as a site has it: its index and each part, by
// their paths under tables/.
func StrategyFiles() (map[string][]byte, error) {
	index, parts, err := strategy.Split(strategyFile)
	files := map[string][]byte{StrategyIndex: index.Bytes()}
	for i, part := range parts {
		files[StrategyFolder+index.Parts[i].Name()] = part
	}
	return files, err
}
