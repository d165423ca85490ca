package live

import (
	"errors"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

// answer carries out a request. It fails only if the store does.
func (c *socket) answer(message []byte) (_ protocol.Reply, err error) {
	reply := protocol.Reply{Type: protocol.Answer}
	r, reason := protocol.Parse(message)
	c.markAlive(r)
	if reason == protocol.Done {
		reason, err = c.do(r, &reply)
	}
	switch {
	case errors.Is(err, store.ErrMissing):
		reason = protocol.NoGame
	case err != nil:
		c.sv.metrics.count(r.Type, "unstored")
		return reply, err
	}
	c.sv.metrics.count(r.Type, reason)
	reply.ID, reply.Reason = r.ID, reason
	return reply, nil
}

// do takes the request by its address, as all on the way of a move do. Copies of it would double
// the stack that each socket keeps.
func (c *socket) do(r *protocol.Request, reply *protocol.Reply) (reason protocol.Reason, _ error) {
	now, err := c.sv.now()
	if err != nil {
		return "", err
	}
	switch r.Type {
	case protocol.Ping:
	case protocol.Invite:
		reply.Found, reason, err = c.invite(r, now)
	case protocol.Find:
		reason, err = c.find(r.Code, reply)
	case protocol.Peek:
		reply.Game, err = c.peek(r)
	case protocol.Open:
		reason, err = c.open(r)
	case protocol.Close:
		c.closeGame()
	case protocol.Follow:
		reason, err = c.follow(r, now, reply)
	case protocol.Merge:
		reason, err = c.merge(r, now)
	case protocol.Pool:
		reason, err = c.wish(r, now, reply)
	case protocol.CreateRoom:
		reply.FoundRoom, reason, err = c.createRoom(*r)
	case protocol.ListRooms:
		err = c.listRooms(r, reply)
	case protocol.Enter, protocol.InRoom, protocol.GetHistory, protocol.Export:
		reason, err = c.doInRoom(*r, reply)
	default:
		reason, err = c.doInGame(r)
	}
	return reason, err
}

func (c *socket) doInGame(r *protocol.Request) (reason protocol.Reason, err error) {
	active, key := c.game.Load(), c.key
	switch {
	case r.NamesGame():
		return c.sv.update(r.Game, c.transitionFor(referee.KeyOf(r.Secret), r))
	case active == nil:
		return protocol.NoGame, nil
	case r.Type == protocol.Greet:
		return c.greet(active, r.Greeting), nil
	case r.Type == protocol.Join && r.Pass != "" && !c.visitor.games.Allow():
		return protocol.TooManyGames, nil // Each pass can make a new list, with no new game.
	case r.Type == protocol.Join:
		key = referee.KeyOf(r.Secret)
	}
	reason, err = active.update(c.transitionFor(key, r))
	if err == nil && reason == protocol.Done && key != c.key {
		c.key = key
		active.setKey(c, key)
	}
	return reason, err
}

// transitionFor returns the transition that carries out a request. It first stores any short code
// or rematch that the next state refers to.
func (c *socket) transitionFor(key referee.Key, r *protocol.Request) transition {
	return func(g *referee.Game, present referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error) {
		if r.Type == protocol.GetCode && g.NeedsCode(key, now) {
			r.Code = newCode()
			if err := c.sv.reserveCode(r.Code, shortCode{Game: g.ID}, now); err != nil {
				return nil, "", err
			}
		}
		next, reason := g.Do(key, r, present, now)
		if next.Next == g.Next {
			return next, reason, nil
		}
		rematch, err := next.Rematch(now)
		if err != nil {
			return nil, "", err
		}
		if reason, err = c.sv.create(rematch, c.visitor, now); reason != protocol.Done {
			next = g
		}
		return next, reason, err
	}
}

func (c *socket) invite(r *protocol.Request, now referee.Now) (id string, reason protocol.Reason, _ error) {
	host := morris.White
	if r.Side == protocol.Black || r.Side == protocol.Random && random(2) == 0 {
		host = morris.Black
	}
	g, err := referee.New(*r, host, now)
	if err != nil {
		return "", "", err
	}
	if reason, err = c.sv.create(g, c.visitor, now); reason != protocol.Done || err != nil {
		return "", reason, err
	}
	return g.ID, protocol.Done, nil
}

func (c *socket) peek(r *protocol.Request) (*protocol.Game, error) {
	active := c.sv.acquireGame(r.Game)
	defer c.sv.releaseGame(active)
	if _, err := active.update(checkTimeout); err != nil {
		return nil, err
	}
	return active.view(referee.KeyOf(r.Secret)), nil
}

func (c *socket) open(r *protocol.Request) (protocol.Reason, error) {
	active, key := c.sv.acquireGame(r.Game), referee.KeyOf(r.Secret)
	c.closeGame()
	if _, err := active.update(checkTimeout); err != nil {
		c.sv.releaseGame(active)
		return "", err
	}
	if !active.admit(c, key, c.sv.options.Limits.Watchers) {
		c.sv.releaseGame(active)
		return protocol.TooManyWatchers, nil
	}
	c.key = key
	c.game.Store(active)
	return protocol.Done, nil
}

func (c *socket) closeGame() {
	if active := c.game.Swap(nil); active != nil {
		active.remove(c)
		c.sv.releaseGame(active)
		c.key = ""
	}
}

func (c *socket) greet(active *activeGame, greeting protocol.Greeting) protocol.Reason {
	message := peerMessage{Game: active.id, From: active.view(c.key).You, Greeting: greeting}
	switch {
	case message.From == protocol.Watcher:
		return protocol.NoSeat
	case !c.greetings.Allow():
		return protocol.TooFast
	}
	active.greet(message)
	c.sv.broadcast(message)
	return protocol.Done
}
