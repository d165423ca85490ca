package live

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"example.com/morris/internal/live/pool"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

// strangers are this instance's part of the pool: the sockets that wait in it or count it.
type strangers struct {
	changed, recount signal

	mu      sync.Mutex
	wishes  map[*socket]*wish
	seekers map[*socket]*wish // those of them who wait
	arrived int
	waiting []referee.Key // on all instances
	empty   bool          // the stored pool has no entry
}

type wish struct {
	pool.Seeker
	order int
	told  int // the count
}

// wish carries out a Pool request.
func (c *socket) wish(r *protocol.Request, now referee.Now, reply *protocol.Reply) (reason protocol.Reason, err error) {
	if c.sv.options.NoStrangers {
		return protocol.NoPool, nil
	}
	w, seeks := &wish{Seeker: pool.Seeker{Key: referee.KeyOf(r.Secret)}}, r.Wish == protocol.Seek
	if r.Wish == protocol.Ignore {
		w = nil
	} else if seeks {
		if reason, err = c.sv.allow(c.visitor.pairings); err == nil && r.Game != "" {
			w.First, err = c.sv.wasLetDown(w.Key, r.Game, now)
		}
	}
	reply.Waiting = c.setWish(w, seeks && reason == protocol.Done && err == nil)
	return reason, err
}

// wasLetDown reports whether a stranger has just failed to make their first move against a player.
func (sv *service) wasLetDown(key referee.Key, id string, now referee.Now) (bool, error) {
	const just = 5 * time.Minute
	g, err := sv.gameOf(key, id)
	if g == nil {
		return false, err
	}
	own, _ := g.Seat(key)
	absentee, calledOff := g.Absentee()
	return g.IsBetweenStrangers() && calledOff && absentee != own && now.Uptime-g.Changed < just.Milliseconds(), nil
}

// setWish replaces a socket's wish, which may be nil, and returns how many others wait.
func (c *socket) setWish(w *wish, seeks bool) (others int) {
	s := &c.sv.strangers
	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.seekers[c]
	delete(s.wishes, c)
	delete(s.seekers, c)
	if c.seeks.Store(seeks); seeks || before != nil {
		s.changed.raise()
	}
	if w == nil {
		return 0
	}
	s.arrived++
	if s.wishes[c], w.order, w.told = w, s.arrived, s.othersThan(w.Key); seeks {
		s.seekers[c] = w
	}
	return w.told
}

func (s *strangers) othersThan(key referee.Key) int {
	if slices.Contains(s.waiting, key) {
		return len(s.waiting) - 1
	}
	return len(s.waiting)
}

func (s *strangers) sendCounts() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for c, w := range s.wishes {
		if others := s.othersThan(w.Key); others != w.told {
			w.told = others
			c.send(protocol.Reply{Type: protocol.Counted, Waiting: others})
		}
	}
}

// recheck looks at the pool again, unless it is empty, since an instance may have come or gone.
func (s *strangers) recheck() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.empty {
		s.changed.raise()
	}
}

func (s *strangers) queue() (seekers []pool.Seeker) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range slices.SortedFunc(maps.Values(s.seekers), func(a, b *wish) int { return cmp.Compare(a.order, b.order) }) {
		seekers = append(seekers, w.Seeker)
	}
	return seekers
}

// call takes some players out of the pool, and tells them of their game or why there is none.
func (s *strangers) call(game string, reason protocol.Reason, keys ...referee.Key) {
	reply := protocol.Reply{Type: protocol.Paired, Reason: reason}
	if reason == protocol.Done {
		reply.Found = game
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for c, w := range s.seekers {
		if slices.Contains(keys, w.Key) {
			delete(s.seekers, c)
			c.seeks.Store(false)
			c.send(reply)
		}
	}
}
