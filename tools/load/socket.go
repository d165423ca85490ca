package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
)

// pingAfter is how long after its last request the page pings.
const pingAfter = 2500 * time.Millisecond

// A socket is one player's connection.
type socket struct {
	*client.Conn
	updates chan update
}

// An update is a game as it arrived, or why none will.
type update struct {
	game *protocol.Game
	at   time.Time
	err  error
}

// dial connects from the address that a classroom shares.
func dial(ctx context.Context, address string, classroom int) (*client.Conn, error) {
	return client.Dial(ctx, address, http.Header{"X-Forwarded-For": {fmt.Sprintf("10.0.%d.%d", classroom>>8, classroom&255)}})
}

// connect opens a socket for game n. Every twenty games are in one classroom.
func connect(ctx context.Context, address string, n int) (*socket, error) {
	conn, err := dial(ctx, address, n/20)
	if err != nil {
		return nil, err
	}
	return &socket{conn, make(chan update, 16)}, nil
}

// receiveAll hands on every message, and pings, until the connection fails or a request is refused.
func receiveAll(ctx context.Context, conn *client.Conn, handle func(protocol.Reply)) error {
	defer conn.CloseNow()
	ping := time.AfterFunc(pingAfter, func() { _, _ = conn.Send(ctx, protocol.Request{Type: protocol.Ping}) }) // Receive fails too.
	defer ping.Stop()
	for {
		reply, err := conn.Receive(ctx)
		switch {
		case err != nil:
			return err
		case reply.Reason != protocol.Done:
			return fmt.Errorf("a request was refused: %s", reply.Reason)
		case reply.Type == protocol.Answer, string(reply.Type) == string(protocol.Ping): // The echo sends a ping back.
			ping.Reset(pingAfter)
		}
		handle(reply)
	}
}

// listen passes updates on until ctx is done.
func (s *socket) listen(ctx context.Context) {
	err := receiveAll(ctx, s.Conn, func(reply protocol.Reply) {
		if reply.Type == protocol.Update {
			s.updates <- update{game: reply.Game, at: time.Now()}
		}
	})
	s.updates <- update{err: err}
}

// await returns the first update that has a Seq, or a later one.
func (s *socket) await(ctx context.Context, seq int) update {
	for {
		select {
		case u := <-s.updates:
			if u.err != nil || u.game.Seq >= seq {
				return u
			}
		case <-ctx.Done():
			return update{err: ctx.Err()}
		}
	}
}
