package tablebase

import "sync"

// A cache keeps the values used lately: at most twice its size. When the young
// generation is full it becomes the old one, and the old one is dropped.
type cache[K comparable, V any] struct {
	size       int
	mu         sync.Mutex
	young, old map[K]func() (V, error)
}

// get returns the value of k. Callers that ask at once share one call of load.
// An error is not kept: the network may come back, or the table be solved.
func (c *cache[K, V]) get(k K, load func() (V, error)) (V, error) {
	c.mu.Lock()
	entry := c.young[k]
	if entry == nil {
		if entry = c.old[k]; entry == nil {
			entry = sync.OnceValues(load)
		}
		if c.young == nil || len(c.young) >= c.size {
			c.young, c.old = map[K]func() (V, error){}, c.young
		}
		c.young[k] = entry
	}
	c.mu.Unlock()

	v, err := entry()
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.young, k)
		delete(c.old, k)
	}
	return v, err
}
