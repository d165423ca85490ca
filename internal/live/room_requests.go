package live

import (
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
)

func (c *socket) createRoom(r protocol.Request) (id string, reason protocol.Reason, _ error) {
	a := c.sv.acquireRoom(room.IDOf(r))
	defer c.sv.releaseRoom(a)
	err := retryOnConflict(c.sv.ctx, func() error {
		_, err := c.sv.store.Read(c.sv.ctx, roomPrefix+a.id)
		if !errors.Is(err, store.ErrMissing) {
			return err
		}
		now, _ := c.sv.roomNow()
		if reason, err = c.sv.allow(c.visitor.games); reason == protocol.Done && err == nil {
			reason, err = c.sv.listRoom(referee.KeyOf(r.Secret), a.id, now.Now)
		}
		if reason != protocol.Done || err != nil {
			return err
		}
		secrets := room.Secrets{Code: newCode(), Wall: rand.Text(), Salt: rand.Text()}
		if err := c.sv.reserveCode(secrets.Code, shortCode{Room: a.id}, now.Now); err != nil {
			return err
		}
		return a.write(room.New(r, secrets, now), 0)
	})
	if reason != protocol.Done || err != nil {
		return "", reason, err
	}
	return a.id, protocol.Done, nil
}

// doInRoom carries out a request that names a room.
func (c *socket) doInRoom(r protocol.Request, reply *protocol.Reply) (protocol.Reason, error) {
	a := c.sv.acquireRoom(r.Room)
	defer c.sv.releaseRoom(a)
	stored, _, err := a.recent()
	if err == nil && !stored.Deleted {
		c.chargeFor(stored)
		var reason protocol.Reason
		switch viewer := (room.Viewer{Key: referee.KeyOf(r.Secret), Pass: r.Pass}); {
		case r.Type == protocol.Enter:
			reason, err = c.enter(a, stored, viewer, r.Quiet)
		case r.Type == protocol.InRoom:
			reason, err = c.act(a, viewer.Key, r, reply)
		case !stored.Belongs(viewer.Key):
			reason = protocol.NotMember
		case r.Type == protocol.GetHistory:
			reason, err = c.history(stored, r, reply)
		default:
			reason, err = c.export(stored, r, reply)
		}
		if !errors.Is(err, store.ErrMissing) {
			return reason, err
		}
	}
	switch {
	case err != nil && !errors.Is(err, store.ErrMissing):
		return "", err
	case r.Action == protocol.DeleteRoom:
		return protocol.Done, nil
	}
	return protocol.NoRoom, nil
}

// chargeFor counts the use of a large room as several requests.
func (c *socket) chargeFor(r *room.Room) {
	const entriesPerRequest = 500
	c.visitor.requests.ReserveN(time.Now(), r.Size()/entriesPerRequest)
}

func (c *socket) enter(a *activeRoom, stored *room.Room, viewer room.Viewer, quiet bool) (protocol.Reason, error) {
	if now, _ := c.sv.roomNow(); stored.Visit(viewer.Key, now) != stored {
		_, err := a.update(func(r *room.Room, now room.Now) (*room.Room, protocol.Reason) {
			return r.Visit(viewer.Key, now), protocol.Done
		})
		if err != nil {
			return "", err
		}
	}
	if !a.admit(c, viewer, quiet) {
		return protocol.TooManyWatchers, nil
	}
	if c.room.Load() != a {
		c.leaveRoom()
		c.room.Store(c.sv.acquireRoom(a.id))
	}
	a.wake() // That reads the games whose boards it shows.
	return protocol.Done, nil
}

func (c *socket) leaveRoom() {
	if a := c.room.Swap(nil); a != nil {
		a.remove(c)
		c.sv.releaseRoom(a)
	}
}

// act changes a room. It first stores any list or code that the next state needs.
func (c *socket) act(a *activeRoom, key referee.Key, r protocol.Request, reply *protocol.Reply) (protocol.Reason, error) {
	if reason, err := c.prepare(a, key, &r); reason != protocol.Done || err != nil {
		return reason, err
	}
	reason, err := a.update(func(before *room.Room, now room.Now) (*room.Room, protocol.Reason) {
		next, reason := before.Do(key, r, now)
		c.visitor.pairings.ReserveN(time.Now(), max(next.Work()-before.Work(), 0))
		return next, reason
	})
	switch {
	case reason == protocol.BadPass:
		c.visitor.guesses.Reserve()
	case reason == protocol.Done && r.Action == protocol.Reseat:
		reply.Code = r.Pass
	}
	a.catchUp(c)
	return reason, err
}

// prepare holds a request against the limits, lists the room for a key that may come to belong
// there, and chooses the code of a Reseat.
func (c *socket) prepare(a *activeRoom, key referee.Key, r *protocol.Request) (protocol.Reason, error) {
	now, _ := c.sv.now()
	if r.Action == protocol.Redeem && c.visitor.guesses.Tokens() < 1 {
		return protocol.TooManyGuesses, nil
	}
	adding := []protocol.Action{protocol.JoinRoom, protocol.Redeem, protocol.Challenge, protocol.Pair, protocol.Start, protocol.Rename, protocol.Reseat}
	if slices.Contains(adding, r.Action) {
		if reason, err := c.sv.allow(c.visitor.pairings); reason != protocol.Done || err != nil {
			return reason, err
		}
	}
	switch stored, _ := a.current(); {
	case r.Action == protocol.JoinRoom || r.Action == protocol.Redeem:
		return c.sv.listRoom(key, a.id, now)
	case r.Action != protocol.Reseat:
		return protocol.Done, nil
	case !stored.IsOrganiser(key):
		return protocol.NotOrganiser, nil
	}
	return protocol.Done, retryOnConflict(c.sv.ctx, func() error {
		r.Pass = newCode()
		return c.sv.reserveCode(r.Pass, shortCode{Room: a.id}, now)
	})
}
