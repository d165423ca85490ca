// Package bridge lists what the page can ask of Go.
//
// The page runs three copies of the program: one on its own thread, for calls
// that answer at once, and two in workers, for those that think. No call
// depends on an earlier one for its meaning. A session travels as its save, so
// any copy can be ended and started again at any time.
//
// web/src/go/protocol.ts declares the calls for TypeScript, and the boards. After
// changing one, write that file again with
//
//	go test ./internal/bridge -update
package bridge

import (
	"maps"

	"example.com/morris/internal/bridge/wire"
)

// Calls returns every call, by name.
func Calls(fetch Fetch) wire.Calls {
	c := newComputer(fetch)
	all := wire.Calls{}
	for _, calls := range []wire.Calls{
		sessionCalls(),
		shelfCalls(),
		c.calls(),
		c.store.calls(),
		c.analysisCalls(),
		exerciseCalls(),
		notationCalls(),
		recordCalls(),
		(&reviewer{computer: c}).calls(),
	} {
		maps.Copy(all, calls)
	}
	return all
}
