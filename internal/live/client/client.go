// Package client speaks the live protocol, for the tests and the load tool.
package client

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

const largestReply = 1 << 20

// A Conn is one connection. One goroutine may receive while others send.
type Conn struct {
	*websocket.Conn

	// These are the open game and the room that was entered, as they were last received.
	Game       *protocol.Game
	Room       *protocol.Room
	Membership *protocol.Membership
}

// Dial connects to the Morris whose page is at an address that ends in a slash.
func Dial(ctx context.Context, address string, header http.Header) (*Conn, error) {
	direct := &http.Client{Transport: &http.Transport{}} // with no proxy
	defer direct.CloseIdleConnections()
	options := &websocket.DialOptions{HTTPHeader: header, HTTPClient: direct}
	conn, _, err := websocket.Dial(ctx, "ws"+strings.TrimPrefix(address, "http")+"live/socket", options) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(largestReply)
	return &Conn{Conn: conn}, nil
}

// Send sends a request, and returns it with its version and an ID, as it can be sent again.
func (c *Conn) Send(ctx context.Context, r protocol.Request) (protocol.Request, error) {
	if r.V = protocol.Version; r.ID == "" {
		r.ID = rand.Text()[:12]
	}
	return r, wsjson.Write(ctx, c.Conn, r)
}

// Receive waits for the next message.
func (c *Conn) Receive(ctx context.Context) (reply protocol.Reply, err error) {
	if err := wsjson.Read(ctx, c.Conn, &reply); err != nil {
		return reply, err
	}
	switch reply.Type {
	case protocol.Update:
		c.Game = reply.Game
	case protocol.RoomUpdate:
		c.Room = reply.Room
	case protocol.MembershipUpdate:
		c.Membership = reply.Membership
	}
	return reply, nil
}

// Ask sends a request, and waits for its answer or for the refusal of the connection.
func (c *Conn) Ask(ctx context.Context, r protocol.Request) (reply protocol.Reply, err error) {
	r, err = c.Send(ctx, r)
	for err == nil && (reply.Type != protocol.Answer || reply.ID != r.ID && reply.ID != "") {
		reply, err = c.Receive(ctx)
	}
	return reply, err
}

// Do is Ask for a request that must not be refused.
func (c *Conn) Do(ctx context.Context, r protocol.Request) (protocol.Reply, error) {
	reply, err := c.Ask(ctx, r)
	if err == nil && reply.Reason != protocol.Done {
		err = fmt.Errorf("%s was refused: %s", r.Type, reply.Reason)
	}
	return reply, err
}

// Seek waits in the pool, and returns the game that it finds.
func (c *Conn) Seek(ctx context.Context, secret string) (game string, err error) {
	var reply protocol.Reply
	_, err = c.Send(ctx, protocol.Request{Type: protocol.Pool, Wish: protocol.Seek, Secret: secret})
	for err == nil && reply.Found == "" {
		if reply, err = c.Receive(ctx); reply.Reason != protocol.Done {
			err = fmt.Errorf("the pool refused: %s", reply.Reason)
		}
	}
	return reply.Found, err
}

// Move returns the request that plays a move, or the parts that it has, in a game as it stands.
func Move(g *protocol.Game, m morris.Move) protocol.Request {
	return protocol.Request{Type: protocol.Act, Verb: session.Play, At: g.Seq, From: m.From.String(), To: m.To.String(), Take: m.Take.String()}
}
