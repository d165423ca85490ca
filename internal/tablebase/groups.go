package tablebase

import (
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// parallelReads is the number of groups that are worked on at once. Over a
// network, it is what keeps a probe to a few round trips.
const parallelReads = 16

// groups sorts the indexes of a slice into groups by key. The zero value is empty.
type groups[K comparable] struct {
	byKey   map[K]*[]int
	lastKey K
	last    *[]int // Keys tend to come in runs.
}

func (g *groups[K]) add(k K, index int) {
	if g.last == nil || k != g.lastKey {
		if g.byKey == nil {
			g.byKey = map[K]*[]int{}
		}
		if g.lastKey, g.last = k, g.byKey[k]; g.last == nil {
			g.last = new([]int)
			g.byKey[k] = g.last
		}
	}
	*g.last = append(*g.last, index)
}

// each calls work for the groups, several at once. It stops at an error and returns it.
// errgroup.WithContext would do that too, but adds 15 KB to the page's download.
func (g *groups[K]) each(work func(K, []int) error) error {
	if len(g.byKey) == 1 {
		return work(g.lastKey, *g.last)
	}
	var (
		running errgroup.Group
		failed  atomic.Bool
	)
	running.SetLimit(parallelReads)
	for k, indexes := range g.byKey {
		if failed.Load() {
			break
		}
		running.Go(func() error {
			err := work(k, *indexes)
			if err != nil {
				failed.Store(true)
			}
			return err
		})
	}
	return running.Wait()
}
