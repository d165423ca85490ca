// Package trained embeds the engine's knowledge, as morris train wrote it, and
// Unbeatable's strategy, as morris strategy did. The page's WebAssembly must not
// import it: the page fetches the same bytes instead.
package trained

import (
	_ "embed"
	"sync"

	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/tablebase"
)

// Name is the name of the file, under tables/ in the site.
const Name = "master.bin"

//go:embed master.bin
var file []byte

// Bytes returns the file. The caller must not change it.
func Bytes() []byte { return file }

var parsed = sync.OnceValue(func() *engine.Knowledge {
	k, err := engine.ParseKnowledge(file)
	if err != nil {
		panic(err) // a test reads the same bytes
	}
	return k
})

// Knowledge returns the parsed file. The first call takes about a tenth of a second.
func Knowledge() *engine.Knowledge { return parsed() }

// NewPlayer is [player.New] with an engine of its own, which has the knowledge if
// the player uses it.
func NewPlayer(name player.Name, tables *tablebase.Tables, seed uint64) *player.Player {
	e := engine.New(seed)
	if name.UsesKnowledge() {
		e.Learn(Knowledge())
	}
	return player.New(name, e, player.Sources{Tables: tables, Strategy: Strategy()}, seed)
}
