package tablebase

import (
	"cmp"
	"sync"
)

// parallelReads is the number of groups that are worked on at once. Over a
// network, it is what keeps a probe to a few round trips.
const parallelReads = 16

// groups gathers values by key. The zero value is empty.
type groups[K comparable, V any] struct {
	byKey   map[K]*[]V
	lastKey K
	last    *[]V // Keys tend to come in runs.
}

func (g *groups[K, V]) add(k K, v V) {
	if g.last == nil || k != g.lastKey {
		if g.byKey == nil {
			g.byKey = map[K]*[]V{}
		}
		if g.lastKey, g.last = k, g.byKey[k]; g.last == nil {
			g.last = new([]V)
			g.byKey[k] = g.last
		}
	}
	*g.last = append(*g.last, v)
}

// each calls work for the groups, several at once. It stops at an error and
// returns it.
func (g *groups[K, V]) each(work func(K, []V) error) (first error) {
	if len(g.byKey) == 1 {
		return work(g.lastKey, *g.last)
	}
	keys := make(chan K, len(g.byKey))
	for k := range g.byKey {
		keys <- k
	}
	close(keys)

	var mu sync.Mutex
	var running sync.WaitGroup
	for range min(parallelReads, len(g.byKey)) {
		running.Go(func() {
			for k := range keys {
				err := work(k, *g.byKey[k])
				mu.Lock()
				first = cmp.Or(first, err)
				err = first
				mu.Unlock()
				if err != nil {
					return
				}
			}
		})
	}
	running.Wait()
	return first
}
