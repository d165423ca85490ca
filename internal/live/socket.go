package live

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

const (
	// A socket that has been silent for quietTime is pinged. It has socketPatience to
	// answer, and as long to take in each message.
	quietTime      = 10 * time.Second
	socketPatience = 10 * time.Second

	// closePatience is how long a socket has to agree to its end.
	closePatience = time.Second

	// maxBacklog is how many messages may wait for a socket before it is dropped.
	maxBacklog = 256
)

// A socket is one page's connection.
type socket struct {
	server  *Server
	conn    *websocket.Conn
	raw     net.Conn
	visitor *visitor

	quiet *time.Timer // runs ping

	// These belong to the goroutine that reads.
	inbox               bytes.Buffer
	requests, greetings *rate.Limiter
	room                *room // of the open game, if any
	key                 referee.Key

	mu      sync.Mutex
	backlog []*protocol.Reply // with the one that is being written first
}

func newSocket(s *Server, conn *websocket.Conn, raw net.Conn, v *visitor) *socket {
	conn.SetReadLimit(protocol.MaxRequest)
	c := &socket{server: s, conn: conn, raw: raw, visitor: v, requests: s.options.Limits.Requests.limiter(), greetings: s.options.Limits.Greetings.limiter()}
	c.quiet = time.AfterFunc(quietTime, c.ping)
	c.quiet.Stop()
	return c
}

// serve answers requests, one at a time, until the connection ends.
func (c *socket) serve() {
	defer c.conn.CloseNow()
	defer c.leave()
	c.quiet.Reset(quietTime)
	defer c.quiet.Stop()
	for {
		message, err := c.read()
		if err != nil {
			return
		}
		c.quiet.Reset(quietTime)
		if !c.requests.Allow() || !c.visitor.requests.Allow() {
			c.refuse(protocol.TooFast)
			return
		}
		if err := c.answer(message); err != nil {
			c.close(websocket.StatusTryAgainLater, "live games cannot be stored just now")
			return
		}
	}
}

// read returns the next message, which is good until the next call.
func (c *socket) read() ([]byte, error) {
	_, message, err := c.conn.Reader(context.Background())
	if err == nil {
		c.inbox.Reset()
		_, err = c.inbox.ReadFrom(message)
	}
	return c.inbox.Bytes(), err
}

// ping finds out whether the page is still there. A browser answers even for a tab whose
// timers it has stopped.
func (c *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), socketPatience)
	defer cancel()
	if c.conn.Ping(ctx) == nil {
		c.quiet.Reset(quietTime)
	} else {
		c.drop()
	}
}

// send never waits, so a slow page holds up nobody.
func (c *socket) send(reply protocol.Reply) {
	if c.queue(&reply) {
		go c.flush(&reply)
	}
}

// sendOwn is send for the goroutine that reads, which may wait for its own page. That
// spares waking another.
func (c *socket) sendOwn(reply protocol.Reply) {
	if c.queue(&reply) {
		c.flush(&reply)
	}
}

// queue adds to the backlog, and reports whether the caller must flush it. A socket that
// falls too far behind is dropped.
func (c *socket) queue(reply *protocol.Reply) (first bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.backlog) == maxBacklog {
		c.drop()
		return false
	}
	c.backlog = append(c.backlog, reply)
	return len(c.backlog) == 1
}

// flush writes the backlog, which begins with next.
func (c *socket) flush(next *protocol.Reply) {
	for more := true; more; {
		c.write(next)
		c.mu.Lock()
		if c.backlog, more = c.backlog[1:], len(c.backlog) > 1; more {
			next = c.backlog[0]
		} else {
			c.backlog = nil
		}
		c.mu.Unlock()
	}
}

func (c *socket) write(reply *protocol.Reply) {
	_ = c.raw.SetWriteDeadline(time.Now().Add(socketPatience)) // If that fails, so does the write.
	defer func() { _ = c.raw.SetWriteDeadline(time.Time{}) }()
	reply.V = protocol.Version
	message, err := json.Marshal(reply)
	if err != nil || c.conn.Write(context.Background(), websocket.MessageText, message) != nil {
		c.drop()
	}
}

// refuse ends the connection, and says why.
func (c *socket) refuse(reason protocol.Reason) {
	c.server.metrics.count("connection", reason)
	c.write(&protocol.Reply{Type: protocol.Answer, Reason: reason})
	c.close(websocket.StatusPolicyViolation, string(reason))
}

// drop ends the connection at once.
func (c *socket) drop() { _ = c.raw.Close() }

func (c *socket) close(status websocket.StatusCode, why string) {
	defer c.drop()
	defer time.AfterFunc(closePatience, c.drop).Stop()
	_ = c.conn.Close(status, why)
}
