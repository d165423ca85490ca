package live

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

// answer carries out the request in the inbox.
func (c *socket) answer() answer {
	var err error
	reply := protocol.Reply{Type: protocol.Answer}
	r, reason := protocol.Parse(c.inbox.Bytes())
	if reason == protocol.Done {
		ctx, cancel := context.WithTimeout(context.Background(), storePatience)
		defer cancel()
		reason, err = c.do(ctx, r, &reply)
	}
	switch {
	case errors.Is(err, store.ErrMissing):
		reason = protocol.NoGame
	case err != nil:
		c.server.metrics.count(r.Type, "unstored")
		return answer{err: err}
	}
	c.server.metrics.count(r.Type, reason)
	reply.ID, reply.Reason = r.ID, reason
	return answer{message: encode(reply)}
}

func (c *socket) do(ctx context.Context, r protocol.Request, reply *protocol.Reply) (reason protocol.Reason, err error) {
	switch r.Type {
	case protocol.Ping:
		_, err = c.server.uptime.now(ctx) // So that a page pauses when the store does.
	case protocol.Invite:
		reply.Found, reason, err = c.invite(ctx, r)
	case protocol.Find:
		reply.Found, reason, err = c.find(ctx, r.Code)
	case protocol.Peek:
		reply.Game, err = c.peek(ctx, r)
	case protocol.Open:
		reason, err = c.open(ctx, r)
	default:
		reason, err = c.doInGame(ctx, r)
	}
	return reason, err
}

func (c *socket) doInGame(ctx context.Context, r protocol.Request) (reason protocol.Reason, err error) {
	if c.room == nil {
		return protocol.NoGame, nil
	}
	key := c.key
	switch r.Type {
	case protocol.Greet:
		return c.greet(r.Greeting), nil
	case protocol.Join:
		key = referee.KeyOf(r.Secret)
	}
	reason, err = c.room.update(ctx, func(g *referee.Game, now referee.Now) (*referee.Game, protocol.Reason, error) {
		return c.step(ctx, g, key, r, now)
	})
	if err == nil && reason == protocol.Done && key != c.key {
		c.key = key
		c.room.seat(c, key)
	}
	return reason, err
}

// step returns the game after a request, having first stored whatever that game refers to.
func (c *socket) step(ctx context.Context, g *referee.Game, key referee.Key, r protocol.Request, now referee.Now) (_ *referee.Game, _ protocol.Reason, err error) {
	if r.Type == protocol.GetCode && g.NeedsCode(key, now) {
		r.Code = newCode()
		if err := c.server.store.Claim(ctx, r.Code, g.ID); err != nil {
			return nil, "", err
		}
	}
	next, reason := g.Do(key, r, now)
	if next.Next == g.Next {
		return next, reason, nil
	}
	rematch, err := next.Rematch()
	if err != nil {
		return nil, "", err
	}
	if reason, err = c.create(ctx, rematch); reason != protocol.Done {
		next = g
	}
	return next, reason, err
}

func (c *socket) invite(ctx context.Context, r protocol.Request) (id string, _ protocol.Reason, _ error) {
	host := morris.White
	if r.Side == protocol.Black || r.Side == protocol.Random && random(2) == 0 {
		host = morris.Black
	}
	g, err := referee.New(r, host)
	if err != nil {
		return "", "", err
	}
	if reason, err := c.create(ctx, g); reason != protocol.Done || err != nil {
		return "", reason, err
	}
	return g.ID, protocol.Done, nil
}

// create stores a new game, if the limits allow. One that is there already is left as it is.
func (c *socket) create(ctx context.Context, g *referee.Game) (reason protocol.Reason, err error) {
	err = untilFirst(ctx, func(bool) (err error) {
		if _, err := c.server.store.Read(ctx, gameKey(g.ID)); !errors.Is(err, store.ErrMissing) {
			return err
		}
		if reason, err = c.mayCreate(ctx); reason != protocol.Done || err != nil {
			return err
		}
		_, err = c.server.rooms.write(ctx, g, 0)
		return err
	})
	return reason, err
}

func (c *socket) mayCreate(ctx context.Context) (protocol.Reason, error) {
	if !c.visitor.games.Allow() {
		return protocol.TooManyGames, nil
	}
	keys, bytes, err := c.server.store.Size(ctx)
	// One key is the pulse's.
	if limits := c.server.options.Limits; keys > limits.StoredGames || bytes >= limits.StoredBytes {
		return protocol.Full, nil
	}
	return protocol.Done, err
}

// find counts only wrong guesses. Many at once run up a debt, and so gain nothing.
func (c *socket) find(ctx context.Context, code string) (id string, _ protocol.Reason, err error) {
	if c.visitor.guesses.Tokens() < 1 {
		return "", protocol.TooManyGuesses, nil
	}
	var g *referee.Game
	if id, err = c.server.store.LookUp(ctx, code); err == nil {
		g, _, err = c.server.rooms.read(ctx, id)
	}
	if errors.Is(err, store.ErrMissing) || err == nil && !g.HasCode(code, c.server.uptime.guess()) {
		c.visitor.guesses.Reserve()
		return "", protocol.NoCode, nil
	}
	return id, protocol.Done, err
}

func (c *socket) peek(ctx context.Context, r protocol.Request) (*protocol.Game, error) {
	room := c.server.rooms.enter(r.Game)
	defer c.server.rooms.leave(room)
	if err := room.refresh(ctx); err != nil {
		return nil, err
	}
	return room.view(referee.KeyOf(r.Secret)), nil
}

func (c *socket) open(ctx context.Context, r protocol.Request) (protocol.Reason, error) {
	room, key := c.server.rooms.enter(r.Game), referee.KeyOf(r.Secret)
	c.leave()
	if err := room.refresh(ctx); err != nil {
		c.server.rooms.leave(room)
		return "", err
	}
	if !room.admit(c, key, c.server.options.Limits.Watchers) {
		c.server.rooms.leave(room)
		return protocol.TooManyWatchers, nil
	}
	c.room, c.key = room, key
	return protocol.Done, nil
}

// leave closes the open game, if there is one.
func (c *socket) leave() {
	if c.room != nil {
		c.room.dismiss(c)
		c.server.rooms.leave(c.room)
		c.room, c.key = nil, ""
	}
}

func (c *socket) greet(greeting protocol.Greeting) protocol.Reason {
	from := c.room.view(c.key).You
	switch {
	case from == protocol.Watcher:
		return protocol.NoSeat
	case !c.greetings.Allow():
		return protocol.TooFast
	}
	c.server.rooms.tell(news{Game: c.room.id, From: from, Greeting: greeting})
	return protocol.Done
}

func newCode() string {
	var code strings.Builder
	for range protocol.CodeDigits {
		fmt.Fprint(&code, random(10))
	}
	return code.String()
}

// random returns a number below n that nobody can foresee.
func random(n int64) int64 {
	drawn, _ := rand.Int(rand.Reader, big.NewInt(n)) // The system's source does not fail.
	return drawn.Int64()
}
