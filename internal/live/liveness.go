package live

import (
	"context"
	"sync/atomic"
	"time"

	"example.com/morris/internal/live/protocol"
)

const (
	// A socket that has been silent for so long is pinged: soon if it has a game open, when a page that
	// is running sends a request far more often, and otherwise seldom, to spare a phone's battery.
	quietTime = 8 * time.Second
	idleTime  = 40 * time.Second

	// socketPatience is how long it has to answer. One that takes in nothing is found out so too.
	socketPatience = 10 * time.Second
)

// liveness is what is known of whether a socket's page is running and in sight.
type liveness struct {
	heard  atomic.Int64 // when, in the service's millis
	pings  atomic.Bool  // the page has ever sent a ping
	hidden atomic.Bool  // it says so
	silent atomic.Bool  // its pings have stopped
	asked  atomic.Bool  // the browser has yet to answer a ping of ours
}

func (l *liveness) inSight() bool { return !l.hidden.Load() && !l.silent.Load() }

// notice takes a request as a sign of life.
func (c *socket) notice(r protocol.Request) {
	c.heard.Store(c.sv.millis())
	changed := c.silent.Swap(false)
	if r.Type == protocol.Ping {
		c.pings.Store(true)
		changed = c.hidden.Swap(r.Hidden) != r.Hidden || changed
	}
	if room := c.room.Load(); room != nil && changed {
		room.look()
	}
}

// checkSilence pings the sockets that are due.
func (sv *service) checkSilence() {
	now := sv.millis()
	sv.mu.Lock()
	defer sv.mu.Unlock()
	for c := range sv.sockets {
		silence := time.Duration(now-c.heard.Load()) * time.Millisecond
		if (silence >= idleTime || silence >= quietTime && c.room.Load() != nil) && !c.asked.Swap(true) {
			go c.ping()
		}
	}
}

// ping finds out whether the page is still there. A browser answers even for a tab that it has
// frozen, so that is told by the page's own pings having stopped.
func (c *socket) ping() {
	c.silent.Store(c.pings.Load())
	if room := c.room.Load(); room != nil {
		room.look()
	}
	ctx, cancel := context.WithTimeout(context.Background(), socketPatience)
	defer cancel()
	if c.conn.Ping(ctx) != nil {
		c.out.drop()
		return
	}
	c.heard.Store(c.sv.millis())
	c.asked.Store(false)
}
