// Package bridge lists what the page can ask of Go.
//
// The calls are split between two WebAssembly programs, so that a game need not wait for
// the coach to download. Each runs on the page's own thread, for calls that answer at
// once, and in a worker, for those that think. No call depends on an earlier one:
// a session is passed as its save, so a program can be ended and started again
// at any time.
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

// Game returns the calls of the program that plays.
func Game(fetch Fetch) wire.Calls {
	c := newComputer(fetch)
	return join(sessionCalls(), recentGameCalls(), liveCalls(), notationCalls(), recordCalls(), lessonCalls(), ladderCalls(), helpCalls(), c.dataCalls(), c.calls(), c.strategyFiles.calls())
}

// Coach returns the calls of the program that teaches.
func Coach(fetch Fetch) wire.Calls {
	c := newComputer(fetch)
	return join(c.dataCalls(), (&reviewer{computer: c}).calls(), c.analysisCalls(), textCalls(), studyCalls(), puzzleCalls(), c.questionCalls(), c.drillCalls())
}

func join(lists ...wire.Calls) wire.Calls {
	all := wire.Calls{}
	for _, calls := range lists {
		maps.Copy(all, calls)
	}
	return all
}
