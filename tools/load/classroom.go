package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris"
	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

// A game in a classroom is resigned after this many moves, or up to four times as many.
const shortestGame = 10

// A classroom is a room with its organiser, its wall and its members, who use the server as the page does.
type classroom struct {
	address string
	number  int
	members []*member

	think  time.Duration // a move's mean time, or 0 if nobody moves
	moves  *moveTimes
	opened chan struct{} // if it is not nil, it is told of each board that is opened

	id, secret string
	organiser  *client.Conn
	view       atomic.Pointer[protocol.Room]
	changed    chan struct{}
	failed     chan error
}

func newClassroom(address string, number, members int) *classroom {
	return &classroom{
		address: address, number: number, members: make([]*member, members), secret: rand.Text(),
		changed: make(chan struct{}, 1), failed: make(chan error, members+2),
	}
}

// connect opens a socket, makes some requests of the room, and then hands on all that comes.
func (c *classroom) connect(ctx context.Context, handle func(*client.Conn, protocol.Reply), requests ...protocol.Request) (*client.Conn, error) {
	conn, err := dial(ctx, c.address, c.number)
	for _, r := range requests {
		if r.Room = c.id; err == nil {
			var reply protocol.Reply
			if reply, err = conn.Do(ctx, r); reply.FoundRoom != "" {
				c.id = reply.FoundRoom
			}
		}
	}
	if err != nil {
		return nil, err
	}
	entered := *conn
	go func() { c.failed <- receiveAll(ctx, conn, func(reply protocol.Reply) { handle(conn, reply) }) }()
	return &entered, nil
}

// gather makes the room, and has everybody enter it.
func (c *classroom) gather(ctx context.Context) (err error) {
	create := protocol.Request{Type: protocol.CreateRoom, Secret: c.secret, Name: "Class", Rules: morris.DefaultRules().Name()}
	c.organiser, err = c.connect(ctx, c.onOrganisersReply, create, protocol.Request{Type: protocol.Enter, Secret: c.secret})
	if err != nil {
		return err
	}
	_, err = c.connect(ctx, func(_ *client.Conn, reply protocol.Reply) {
		if b := reply.Board; b != nil {
			c.moves.arrived(toWall, b.Game, b.Seq)
		}
	}, protocol.Request{Type: protocol.Enter, Pass: c.organiser.Membership.Wall})
	var joining errgroup.Group
	for n := range c.members {
		m := &member{classroom: c, secret: rand.Text()}
		c.members[n] = m
		join := protocol.Request{Type: protocol.InRoom, Secret: m.secret, Name: fmt.Sprint("Pupil number ", n), RoomFields: protocol.RoomFields{Action: protocol.JoinRoom}}
		joining.Go(func() (err error) {
			m.conn, err = c.connect(ctx, func(conn *client.Conn, reply protocol.Reply) { m.onReply(ctx, conn, reply) },
				protocol.Request{Type: protocol.Follow, Secret: m.secret}, protocol.Request{Type: protocol.Enter, Secret: m.secret}, join)
			return err
		})
	}
	return errors.Join(err, joining.Wait())
}

func (c *classroom) onOrganisersReply(_ *client.Conn, reply protocol.Reply) {
	if reply.Room != nil {
		c.view.Store(reply.Room)
		select {
		case c.changed <- struct{}{}:
		default:
		}
	}
}

// begin starts a Swiss, or a later round of it.
func (c *classroom) begin(ctx context.Context, round int, manual bool) error {
	r := protocol.Request{Type: protocol.InRoom, Secret: c.secret, Rules: morris.DefaultRules().Name(), Clock: "600+5", RoomFields: protocol.RoomFields{
		Room: c.id, Action: protocol.NextRound, Tournament: 1, Round: round, System: protocol.Swiss, Manual: manual,
	}}
	if round == 1 {
		r.Action = protocol.Start
	}
	_, err := c.organiser.Send(ctx, r)
	return err
}

func (c *classroom) wait(ctx context.Context, event <-chan struct{}) error {
	select {
	case <-event:
		return nil
	case err := <-c.failed:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// awaitRound returns when a round has all its results.
func (c *classroom) awaitRound(ctx context.Context, round int) (err error) {
	for ; err == nil; err = c.wait(ctx, c.changed) {
		if v := c.view.Load(); v != nil && v.Tournament != nil && v.Tournament.Round == round && v.Tournament.Phase != protocol.InRound {
			break
		}
	}
	return err
}

// resignAll has White resign on every board.
func (c *classroom) resignAll(ctx context.Context) {
	for _, m := range c.members {
		if g := m.game.Load(); g.You == "white" {
			_, _ = m.conn.Send(ctx, protocol.Request{Type: protocol.Act, Verb: session.Resign, At: g.Seq}) // Receive fails too.
		}
	}
}

// A member goes to their board when they are called, and back to the room after the game.
type member struct {
	*classroom
	secret string
	conn   *client.Conn
	game   atomic.Pointer[protocol.Game]
	called string // the game that was last opened
}

func (m *member) onReply(ctx context.Context, conn *client.Conn, reply protocol.Reply) {
	send := func(requests ...protocol.Request) {
		for _, r := range requests {
			_, _ = conn.Send(ctx, r) // Receive fails too.
		}
	}
	enter := protocol.Request{Type: protocol.Enter, Secret: m.secret, RoomFields: protocol.RoomFields{Room: m.id}}
	switch g, known := reply.Game, m.game.Load(); {
	case reply.Type == protocol.Listed && g.Stage == protocol.Playing && g.ID != m.called:
		m.called, enter.Quiet = g.ID, true
		send(protocol.Request{Type: protocol.Open, Game: g.ID, Secret: m.secret}, enter)
	case reply.Type != protocol.Update || known != nil && known.ID == g.ID && known.Seq == g.Seq:
	case g.Stage != protocol.Playing:
		m.game.Store(g)
		send(protocol.Request{Type: protocol.Close}, enter)
	case m.think == 0:
		m.game.Store(g)
		m.opened <- struct{}{}
	default:
		m.game.Store(g)
		if r, toMove := randomAct(g); toMove {
			m.moves.arrived(toOpponent, g.ID, g.Seq)
			think := m.think/2 + mathrand.N(m.think)
			m.moves.due.Store(moveKey{g.ID, g.Seq + 1}, time.Now().Add(think))
			time.AfterFunc(think, func() { send(r) })
		}
	}
}

func randomAct(g *protocol.Game) (_ protocol.Request, toMove bool) {
	s, _ := session.Resume(g.State, session.Seats{{Kind: session.Elsewhere}, {Kind: session.Elsewhere}}) // The server has checked it.
	toMove = s.Position().Turn().String() == string(g.You)
	if s.Game().Len() >= shortestGame+int(crc32.ChecksumIEEE([]byte(g.ID))%(3*shortestGame)) {
		return protocol.Request{Type: protocol.Act, Verb: session.Resign, At: g.Seq}, toMove
	}
	moves := s.Position().Moves()
	return client.Move(g, moves[mathrand.IntN(len(moves))]), toMove
}

// Where a move is timed to.
const (
	toOpponent = iota
	toWall
)

type moveKey struct {
	game string
	seq  int
}

// moveTimes times each move from when it was due. A nil one times nothing.
type moveTimes struct {
	due sync.Map // a time.Time for each moveKey

	mu     sync.Mutex
	delays [2][]time.Duration
}

func (t *moveTimes) arrived(where int, game string, seq int) {
	if t == nil {
		return
	}
	if due, ok := t.due.Load(moveKey{game, seq}); ok {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.delays[where] = append(t.delays[where], time.Since(due.(time.Time)))
	}
}

func (t *moveTimes) series() []series {
	t.mu.Lock()
	defer t.mu.Unlock()
	return []series{{"A move to the opponent", slices.Clone(t.delays[toOpponent])}, {"A move to the wall", slices.Clone(t.delays[toWall])}}
}
