// Package engine chooses moves by searching ahead.
//
// An [Engine] plays at a [Level], from Easy to Master, and analyses at full
// strength. It judges positions with a few built-in rules of thumb until it is
// given [Knowledge], which is too large to link into the page's WebAssembly and
// so arrives as data.
//
// The search runs on the caller's goroutine, allocates nothing, and uses only
// integers, so that a seed and a depth or node limit give the same move on
// every machine. It polls the clock and [Limits.Stop] itself, because timers do
// not fire inside a busy WebAssembly worker.
package engine
