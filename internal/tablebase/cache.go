package tablebase

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// A cache keeps the values that were used last. It is safe for concurrent use.
//
// It has no type parameters, because each instance of the LRU's code would add about
// 5 KB to the page's download.
type cache struct {
	mu      sync.Mutex
	entries *simplelru.LRU[any, func() (any, error)]
}

func newCache(size int) *cache {
	entries, _ := simplelru.NewLRU[any, func() (any, error)](size, nil) // It fails only for a size below 1.
	return &cache{entries: entries}
}

// get returns both results of load, which it calls only if the key is not in the cache. Callers
// that ask at once share one call. An error is not kept: the network may come back, or the table
// be solved.
func (c *cache) get(key any, load func() (any, error)) (any, error) {
	c.mu.Lock()
	entry, ok := c.entries.Get(key)
	if !ok {
		entry = sync.OnceValues(load)
		c.entries.Add(key, entry)
	}
	c.mu.Unlock()

	value, err := entry()
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.entries.Remove(key)
	}
	return value, err
}
