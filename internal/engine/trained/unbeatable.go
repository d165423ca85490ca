package trained

import (
	_ "embed"
	"sync"

	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/engine/strategy"
)

var (
	//go:embed unbeatable.bin
	withFlying []byte

	//go:embed unbeatable-nofly.bin
	withoutFlying []byte
)

// StrategyIndex is the name of the index in a strategy's folder.
const StrategyIndex = strategy.IndexName

// A Strategy is one of Unbeatable's.
type Strategy struct {
	*strategy.Strategy
	File []byte // The caller must not change it.
}

// Strategies returns all of Unbeatable's strategies.
var Strategies = sync.OnceValue(func() (all []Strategy) {
	for _, file := range [][]byte{withFlying, withoutFlying} {
		s, err := strategy.Parse(file)
		if err != nil {
			panic(err) // a test reads the same bytes
		}
		all = append(all, Strategy{s, file})
	}
	return all
})

// Folder returns where a site has the strategy, under tables/.
func (s Strategy) Folder() string { return player.StrategyFolder(s.Rules) }

// StrategyFiles returns the strategies as a site has them: each index and each part, by
// their paths under tables/.
func StrategyFiles() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, s := range Strategies() {
		index, parts, err := strategy.Split(s.File)
		if err != nil {
			return nil, err
		}
		files[s.Folder()+StrategyIndex] = index.Bytes()
		for i, part := range parts {
			files[s.Folder()+index.Parts[i].Name()] = part
		}
	}
	return files, nil
}
