// Package engine chooses moves by searching ahead.
//
// An [Engine] plays at a [Level], from Easy to Master, and analyses at full strength. It
// evaluates positions with a hand-written heuristic until it is given [Knowledge]: a
// trained network, an opening book and small endgame tables. That is too large to link
// into the page's WebAssembly, so it arrives as data.
//
// # The search
//
// It is iterative deepening with principal variation search, on bitboards. It has a hash
// table whose key is the whole board, and orders moves by mills, blocks, history and the
// network. From level 6 on it also reduces late moves, extends only moves, and plays out
// mills at the horizon, and with the network it prunes there. Its move generator is its
// own, for speed, and is tested against the root package.
//
// The search runs on the caller's goroutine, allocates nothing, and uses only integers,
// so a seed and a depth or node limit give the same move on every machine. It polls the
// clock and [Limits.Stop] itself, because timers do not fire inside a busy WebAssembly
// worker.
//
// # Changing it
//
// A test in package trained holds the node count of [Bench], which a refactoring must
// leave alone. Any other change needs a match against the previous build, with the result
// in its commit:
//
//	morris match "./new engine" "./old engine" --nodes 50000 --games 400 --openings openings.txt
package engine
