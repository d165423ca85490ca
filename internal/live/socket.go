package live

import (
	"bytes"
	"context"
	"encoding/json"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

const (
	// A socket that has been silent for quietTime is pinged, and has socketPatience to answer.
	// A page that is running sends a request far more often.
	quietTime      = 8 * time.Second
	socketPatience = 10 * time.Second

	// closePatience is how long a socket has to agree to its end.
	closePatience = time.Second
)

// A socket is one page's connection.
type socket struct {
	sv      *service
	conn    *websocket.Conn
	out     *outbox
	visitor *visitor

	quiet *time.Timer          // runs ping
	room  atomic.Pointer[room] // of the open game, if any

	// Whether the page has ever pinged, says that it is hidden, and has stopped pinging.
	pings, hidden, silent atomic.Bool

	// These belong to the goroutine that reads.
	inbox               bytes.Buffer
	requests, greetings *rate.Limiter
	key                 referee.Key // in the open game
	followed            referee.Key
}

func newSocket(sv *service, conn *websocket.Conn, out *outbox, v *visitor) *socket {
	conn.SetReadLimit(protocol.MaxRequest)
	c := &socket{
		sv: sv, conn: conn, out: out, visitor: v,
		requests: sv.options.Limits.Requests.limiter(), greetings: sv.options.Limits.Greetings.limiter(),
	}
	c.quiet = time.AfterFunc(quietTime, c.ping)
	c.quiet.Stop()
	return c
}

// serve answers requests, one at a time, until the connection ends.
func (c *socket) serve() {
	defer c.conn.CloseNow()
	defer c.leave()
	defer c.unfollow()
	c.quiet.Reset(quietTime)
	defer c.quiet.Stop()
	for c.read() == nil {
		c.quiet.Reset(quietTime)
		if !c.requests.Allow() || !c.visitor.requests.Allow() {
			c.refuse(protocol.TooFast)
			return
		}
		// An update and its answer leave together.
		c.out.hold()
		reply, err := c.answer(c.inbox.Bytes())
		if err == nil {
			c.send(reply)
		}
		if c.out.release(); err != nil {
			c.sv.fail(err)
			c.dismiss()
			return
		}
	}
}

// read puts the next message in the inbox.
func (c *socket) read() error {
	_, message, err := c.conn.Reader(context.Background())
	if err == nil {
		c.inbox.Reset()
		_, err = c.inbox.ReadFrom(message)
	}
	return err
}

func (c *socket) inSight() bool { return !c.hidden.Load() && !c.silent.Load() }

// notice takes a request as a sign of life.
func (c *socket) notice(r protocol.Request) {
	changed := c.silent.Swap(false)
	if r.Type == protocol.Ping {
		c.pings.Store(true)
		changed = c.hidden.Swap(r.Hidden) != r.Hidden || changed
	}
	if room := c.room.Load(); room != nil && changed {
		room.look()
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
	if c.conn.Ping(ctx) == nil {
		c.quiet.Reset(quietTime)
	} else {
		c.out.drop()
	}
}

// send never waits, so a slow page holds up nobody.
func (c *socket) send(reply protocol.Reply) {
	reply.V, reply.Sent = protocol.Version, 1+time.Since(c.sv.began).Milliseconds()
	message, _ := json.Marshal(&reply)                                     // It holds nothing that JSON cannot.
	_ = c.conn.Write(context.Background(), websocket.MessageText, message) // If that fails, so does the next read.
}

// refuse ends the connection, and says why.
func (c *socket) refuse(reason protocol.Reason) {
	c.sv.metrics.count("connection", reason)
	c.send(protocol.Reply{Type: protocol.Answer, Reason: reason})
	c.close(websocket.StatusPolicyViolation, string(reason))
}

// dismiss ends the connection, since the service has ended.
func (c *socket) dismiss() {
	if c.sv.stopping() {
		c.close(websocket.StatusGoingAway, "the server is stopping")
	} else {
		c.close(websocket.StatusTryAgainLater, unavailable)
	}
}

func (c *socket) close(status websocket.StatusCode, why string) {
	defer time.AfterFunc(closePatience, c.out.drop).Stop()
	_ = c.conn.Close(status, why)
}
