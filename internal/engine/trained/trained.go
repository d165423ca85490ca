// Package trained embeds the engine's knowledge, as morris train wrote it, and
// Unbeatable's strategies, as morris strategy did. The page's WebAssembly must not
// import it: the page fetches the same bytes instead.
package trained

import (
	"embed"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/tablebase"
)

// Files holds the knowledge of each [network.Family], by its file's name. Each is at most
// 4 MB. The site serves them under tables/, and the page loads only the one for its game.
//
//go:embed master*.bin
var Files embed.FS

// Bytes returns a family's file.
func Bytes(f *network.Family) []byte {
	file, _ := Files.ReadFile(f.FileName()) // A test reads them all.
	return file
}

var parsed = func() map[*network.Family]func() *engine.Knowledge {
	all := map[*network.Family]func() *engine.Knowledge{}
	for _, f := range network.Families() {
		all[f] = sync.OnceValue(func() *engine.Knowledge {
			k, err := engine.ParseKnowledge(Bytes(f))
			if err != nil {
				panic(err) // Only a damaged build gets here: a test parses them all.
			}
			return k
		})
	}
	return all
}()

// Knowledge is the [engine.Library] of all the files. The first call for each takes
// about a tenth of a second.
func Knowledge(v morris.Variant) *engine.Knowledge { return parsed[network.FamilyOf(v)]() }

// NewPlayer is [player.New] with an engine of its own, which has the knowledge if
// the player uses it.
func NewPlayer(name player.Name, tables *tablebase.Tables, seed uint64) *player.Player {
	e := engine.New(seed)
	if name.UsesKnowledge() {
		e.Learn(Knowledge)
	}
	sources := player.Sources{Tables: tables}
	for _, s := range Strategies() {
		sources.Strategies = append(sources.Strategies, s.Strategy)
	}
	return player.New(name, e, sources, seed)
}
