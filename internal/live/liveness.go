package live

import (
	"context"
	"sync/atomic"
	"time"

	"example.com/morris/internal/live/protocol"
)

const (
	// A socket is pinged after so long a silence.
	pingInGameAfter = 8 * time.Second
	pingIdleAfter   = 40 * time.Second

	// pingTimeout is how long it has to answer. This also finds a socket that has stopped reading.
	pingTimeout = 10 * time.Second
)

// liveness is what is known of whether a socket's page is running and in sight.
type liveness struct {
	lastHeard    atomic.Int64 // when, in the service's millis
	sendsPings   atomic.Bool  // the page has ever sent a ping
	hidden       atomic.Bool  // the page says that it is out of sight
	frozen       atomic.Bool  // the page's pings have stopped
	awaitingPong atomic.Bool  // the browser has yet to answer a ping of ours
}

func (l *liveness) inSight() bool { return !l.hidden.Load() && !l.frozen.Load() }

// markAlive records that the page has sent a request, and so is running.
func (c *socket) markAlive(r *protocol.Request) {
	c.lastHeard.Store(c.sv.millis())
	changed := c.frozen.Swap(false)
	if r.Type == protocol.Ping {
		c.sendsPings.Store(true)
		changed = c.hidden.Swap(r.Hidden) != r.Hidden || changed
	}
	if changed {
		c.refreshPresence()
	}
}

func (c *socket) refreshPresence() {
	if active := c.game.Load(); active != nil {
		active.refreshPresence()
	}
	if active := c.room.Load(); active != nil {
		active.refresh(false)
	}
}

func (sv *service) pingSilentSockets() {
	now := sv.millis()
	sv.mu.Lock()
	defer sv.mu.Unlock()
	for c := range sv.sockets {
		silence := time.Duration(now-c.lastHeard.Load()) * time.Millisecond
		awaited := c.game.Load() != nil || c.seeks.Load()
		if (silence >= pingIdleAfter || silence >= pingInGameAfter && awaited) && !c.awaitingPong.Swap(true) {
			go c.ping()
		}
	}
}

// ping finds out whether the page is still there. A browser answers even for a tab that it has
// frozen, so a page counts as frozen when its own pings have stopped.
func (c *socket) ping() {
	c.frozen.Store(c.sendsPings.Load())
	c.refreshPresence()
	ctx, cancel := context.WithTimeout(context.Background(), pingTimeout)
	defer cancel()
	if c.conn.Ping(ctx) != nil {
		c.out.drop()
		return
	}
	c.lastHeard.Store(c.sv.millis())
	c.awaitingPong.Store(false)
}
