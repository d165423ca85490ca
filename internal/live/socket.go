package live

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"slices"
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
	answered            chan answer
	inbox               bytes.Buffer
	requests, greetings *rate.Limiter
	room                *room // of the open game, if any
	key                 referee.Key

	mu      sync.Mutex
	backlog [][]byte // with the one that is being written first
}

func newSocket(s *Server, conn *websocket.Conn, raw net.Conn, v *visitor) *socket {
	conn.SetReadLimit(protocol.MaxRequest)
	c := &socket{
		server: s, conn: conn, raw: raw, visitor: v, answered: make(chan answer, 1),
		requests: s.options.Limits.Requests.limiter(), greetings: s.options.Limits.Greetings.limiter(),
	}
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
	for c.read() == nil {
		c.quiet.Reset(quietTime)
		if !c.requests.Allow() || !c.visitor.requests.Allow() {
			c.refuse(protocol.TooFast)
			return
		}
		a := c.server.clerks.answer(c)
		if a.err != nil {
			c.close(websocket.StatusTryAgainLater, "live games cannot be stored just now")
			return
		}
		if c.queue(a.message) {
			c.flush(a.message) // This goroutine may wait for its own page.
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

func encode(reply protocol.Reply) []byte {
	reply.V = protocol.Version
	message, _ := json.Marshal(reply) // It holds nothing that JSON cannot.
	return message
}

// send never waits, so a slow page holds up nobody.
func (c *socket) send(reply protocol.Reply) {
	if message := encode(reply); c.queue(message) {
		go c.flush(message)
	}
}

// queue adds to the backlog, and reports whether the caller must flush it. A socket that
// falls too far behind is dropped.
func (c *socket) queue(message []byte) (first bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.backlog) == maxBacklog {
		c.drop()
		return false
	}
	c.backlog = append(c.backlog, message)
	return len(c.backlog) == 1
}

// flush writes the backlog, which begins with next.
func (c *socket) flush(next []byte) {
	for more := true; more; {
		c.write(next)
		c.mu.Lock()
		c.backlog = slices.Delete(c.backlog, 0, 1)
		if more = len(c.backlog) > 0; more {
			next = c.backlog[0]
		}
		c.mu.Unlock()
	}
}

func (c *socket) write(message []byte) {
	_ = c.raw.SetWriteDeadline(time.Now().Add(socketPatience)) // If that fails, so does the write.
	defer func() { _ = c.raw.SetWriteDeadline(time.Time{}) }()
	if c.conn.Write(context.Background(), websocket.MessageText, message) != nil {
		c.drop()
	}
}

// refuse ends the connection, and says why.
func (c *socket) refuse(reason protocol.Reason) {
	c.server.metrics.count("connection", reason)
	c.write(encode(protocol.Reply{Type: protocol.Answer, Reason: reason}))
	c.close(websocket.StatusPolicyViolation, string(reason))
}

// drop ends the connection at once.
func (c *socket) drop() { _ = c.raw.Close() }

func (c *socket) close(status websocket.StatusCode, why string) {
	defer c.drop()
	defer time.AfterFunc(closePatience, c.drop).Stop()
	_ = c.conn.Close(status, why)
}
