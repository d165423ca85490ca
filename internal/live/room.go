package live

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

// A room is a game that is open on this instance, with the sockets that follow it.
type room struct {
	id    string
	rooms *rooms
	users int // under the lock of rooms

	mu       sync.Mutex
	game     *referee.Game // nil until it has been read
	revision uint64
	sockets  map[*socket]referee.Key
	alarm    *time.Timer // calls the flag
	presence
}

// A step gives the game that follows g, or g itself. It may be taken more than once.
type step func(g *referee.Game, now referee.Now) (*referee.Game, protocol.Reason, error)

// update takes a step and stores it. The game must have been read before.
func (r *room) update(ctx context.Context, take step) (protocol.Reason, error) {
	r.mu.Lock()
	g, revision := r.game, r.revision
	r.mu.Unlock()
	// The copy here may be behind. A write would find that out, but a refusal would not.
	if changed, reason, err := r.try(ctx, g, revision, take); changed && err == nil {
		return reason, nil
	} else if err != nil && !errors.Is(err, store.ErrConflict) {
		return "", err
	}
	return r.updateStored(ctx, take)
}

// updateStored takes a step from the game as the store has it.
func (r *room) updateStored(ctx context.Context, take step) (reason protocol.Reason, err error) {
	err = untilFirst(ctx, func(bool) error {
		g, revision, err := r.rooms.read(ctx, r.id)
		if err != nil {
			return err
		}
		r.learn(g, revision)
		_, reason, err = r.try(ctx, g, revision, take)
		return err
	})
	return reason, err
}

func (r *room) try(ctx context.Context, g *referee.Game, revision uint64, take step) (changed bool, _ protocol.Reason, _ error) {
	now, err := r.rooms.uptime.now(ctx)
	if err != nil {
		return false, "", err
	}
	next, reason, err := take(g, now)
	if err != nil || next == g {
		return false, reason, err
	}
	if revision, err = r.rooms.write(ctx, next, revision); err != nil {
		return false, "", err
	}
	r.learn(next, revision)
	return true, reason, nil
}

// refresh reads the game, and calls the flag if that is due.
func (r *room) refresh(ctx context.Context) error {
	_, err := r.updateStored(ctx, func(g *referee.Game, now referee.Now) (*referee.Game, protocol.Reason, error) {
		return g.Settle(now), protocol.Done, nil
	})
	return err
}

// knows reports whether the room has a revision, or a later one.
func (r *room) knows(revision uint64) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return revision <= r.revision
}

// learn takes in a stored game, unless the room has a later one.
func (r *room) learn(g *referee.Game, revision uint64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if revision > r.revision {
		r.game, r.revision = g, revision
		r.publish()
	}
}

// publish tells every socket how the game stands, and sets the alarm. It needs the lock.
func (r *room) publish() {
	now, here := r.rooms.uptime.guess(), r.here()
	for c, key := range r.sockets {
		c.send(protocol.Reply{Type: protocol.Update, Game: r.game.View(key, here, now)})
	}
	r.setAlarm(0)
}

// setAlarm rings when the flag is due, and no sooner than after a pause. With nobody there
// it does not ring, and whoever looks first calls the flag. It needs the lock.
func (r *room) setAlarm(pause time.Duration) {
	if r.alarm != nil {
		r.alarm.Stop()
	}
	if len(r.sockets) == 0 {
		return
	}
	if due, ok := r.game.Due(r.rooms.uptime.guess()); ok {
		r.alarm = time.AfterFunc(max(due, pause), r.ring)
	}
}

func (r *room) ring() {
	ctx, cancel := context.WithTimeout(context.Background(), storePatience)
	defer cancel()
	_ = r.refresh(ctx) // If that fails, the flag is still due.
	r.mu.Lock()
	defer r.mu.Unlock()
	r.setAlarm(storeRetry)
}

func (r *room) view(key referee.Key) *protocol.Game {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.game.View(key, r.here(), r.rooms.uptime.guess())
}

// admit has a socket follow the game, unless the most that may are there in its role. So
// no crowd of watchers keeps a player out.
func (r *room) admit(c *socket, key referee.Key, most int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	color, seated := r.game.Seat(key)
	alike := 0
	for _, other := range r.sockets {
		if c, ok := r.game.Seat(other); c == color && ok == seated {
			alike++
		}
	}
	if alike < most {
		r.add(c, key)
	}
	return alike < most
}

// seat changes the key of a socket that has joined.
func (r *room) seat(c *socket, key referee.Key) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.add(c, key)
}

func (r *room) add(c *socket, key referee.Key) {
	first := len(r.sockets) == 0
	if r.sockets[c] = key; !r.recount(first) {
		c.send(protocol.Reply{Type: protocol.Update, Game: r.game.View(key, r.here(), r.rooms.uptime.guess())})
		r.setAlarm(0)
	}
}

func (r *room) dismiss(c *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.sockets, c)
	r.recount(false)
	r.setAlarm(0)
}
