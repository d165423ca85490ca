package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// collectEarly collects garbage when the heap is halfway to its goal, until ctx is done.
//
// Go would start just short of the goal, and then make every goroutine that allocates help it
// finish in time. With 10,000 sockets that delays moves. A much higher goal would make
// collections rarer, but each would delay moves for longer.
func collectEarly(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(250)
	}
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(heap)
		if now, live, goal := heap[0].Value.Uint64(), heap[1].Value.Uint64(), heap[2].Value.Uint64(); now > live/2+goal/2 {
			runtime.GC()
		}
	}
}
