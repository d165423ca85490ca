package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
)

// pingAfter is the silence after which the page pings.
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

// connect opens a socket for game n. Every twenty games share an address, as a classroom does.
func connect(ctx context.Context, address string, n int) (*socket, error) {
	classroom := n / 20
	conn, err := client.Dial(ctx, address, http.Header{"X-Forwarded-For": {fmt.Sprintf("10.0.%d.%d", classroom>>8, classroom&255)}})
	if err != nil {
		return nil, err
	}
	return &socket{conn, make(chan update, 16)}, nil
}

// listen passes updates on, and pings, until ctx is done.
func (s *socket) listen(ctx context.Context) {
	defer s.CloseNow()
	ping := time.AfterFunc(pingAfter, func() { _, _ = s.Send(ctx, protocol.Request{Type: protocol.Ping}) }) // Receive fails too.
	defer ping.Stop()
	for {
		reply, err := s.Receive(ctx)
		ping.Reset(pingAfter)
		if err == nil && reply.Reason != protocol.Done {
			err = fmt.Errorf("a request was refused: %s", reply.Reason)
		}
		if err != nil || reply.Type == protocol.Update {
			s.updates <- update{reply.Game, time.Now(), err}
		}
		if err != nil {
			return
		}
	}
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
