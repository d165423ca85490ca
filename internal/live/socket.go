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

// closeTimeout is how long a socket has to answer the closing handshake.
const closeTimeout = time.Second

// A socket is one page's connection.
type socket struct {
	sv      *service
	conn    *websocket.Conn
	out     *outbox
	visitor *visitor

	game  atomic.Pointer[activeGame] // of the open game, if any
	room  atomic.Pointer[activeRoom] // that it has entered, if any
	seeks atomic.Bool                // it waits in the pool
	liveness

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
	c.lastHeard.Store(sv.millis())
	return c
}

// serve answers requests, one at a time, until the connection ends.
func (c *socket) serve() {
	defer c.conn.CloseNow()
	defer c.closeGame()
	defer c.unfollow()
	defer c.leaveRoom()
	defer c.setWish(nil, false)
	for c.read() == nil {
		if now := time.Now(); !c.requests.AllowN(now, 1) || !c.visitor.requests.AllowN(now, 1) {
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
			c.closeWithService()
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

// send never waits, so a slow page holds up nobody.
func (c *socket) send(reply protocol.Reply) { c.write(c.sv.encode(reply)) }

// encode returns a reply as it is written to any number of sockets.
func (sv *service) encode(reply protocol.Reply) []byte {
	reply.V, reply.Sent = protocol.Version, sv.millis()
	message, _ := json.Marshal(&reply) // It holds nothing that JSON cannot.
	return message
}

func (c *socket) write(message []byte) {
	_ = c.conn.Write(context.Background(), websocket.MessageText, message) // If that fails, so does the next read.
}

// refuse ends the connection, and says why.
func (c *socket) refuse(reason protocol.Reason) {
	c.sv.metrics.count("connection", reason)
	c.send(protocol.Reply{Type: protocol.Answer, Reason: reason})
	c.close(websocket.StatusPolicyViolation, string(reason))
}

// closeWithService ends the connection because the service has ended, and tells the page whether
// to try again.
func (c *socket) closeWithService() {
	if c.sv.stopping() {
		c.close(websocket.StatusGoingAway, "the server is stopping")
	} else {
		c.close(websocket.StatusTryAgainLater, unavailable)
	}
}

func (c *socket) close(status websocket.StatusCode, why string) {
	defer time.AfterFunc(closeTimeout, c.out.drop).Stop()
	_ = c.conn.Close(status, why)
}
