package live

import (
	"errors"
	"sync"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

// A room is a game as this instance has it in memory, with the sockets that have it open. A game
// has a room while anybody uses it, and while its clock runs.
type room struct {
	sv    *service
	id    string
	refs  int         // under the lock of the service
	timer *time.Timer // fires when the mover runs out of time

	mu       sync.Mutex
	game     *referee.Game // nil until it has been read
	revision uint64
	ticking  bool // the timer is set, and counts as one of refs
	sockets  map[*socket]referee.Key
	presence
}

func newRoom(sv *service, id string) *room {
	r := &room{sv: sv, id: id, sockets: map[*socket]referee.Key{}}
	r.timer = time.AfterFunc(time.Hour, func() { sv.spawn(r.onTimer) })
	r.timer.Stop()
	return r
}

// A transition returns the next state of g, or g itself if nothing changes. It is called again if
// another write comes first.
type transition func(g *referee.Game, present referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error)

// checkTimeout is the transition that ends a game whose mover has run out of time.
func checkTimeout(g *referee.Game, _ referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error) {
	return g.CheckTimeout(now), protocol.Done, nil
}

// knownRevision returns the revision of the game that the room has, or 0.
func (r *room) knownRevision() uint64 {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.revision
}

// update applies a transition and stores the result.
func (r *room) update(change transition) (reason protocol.Reason, err error) {
	// Try the room's copy first. It may be out of date, which only a write would reveal, so a
	// refusal is checked against the store.
	if changed, reason, err := r.try(change); changed || err != nil && !errors.Is(err, store.ErrConflict) {
		return reason, err
	}
	err = retryOnConflict(r.sv.ctx, func() error {
		known := r.knownRevision()
		g, revision, err := r.sv.readGame(r.id)
		if err != nil {
			return err
		} else if revision < known {
			return errWentBack
		}
		r.setGame(g, revision)
		_, reason, err = r.try(change)
		return err
	})
	return reason, err
}

// try applies a transition to the room's copy of the game, if it has one, and stores the result.
func (r *room) try(change transition) (changed bool, _ protocol.Reason, _ error) {
	now, err := r.sv.now()
	r.mu.Lock()
	g, revision, present := r.game, r.revision, r.present(now)
	r.mu.Unlock()
	if err != nil || g == nil {
		return false, "", err
	}
	next, reason, err := change(g, present, now)
	if err != nil || next == g {
		return false, reason, err
	}
	revision, refusal, err := r.sv.writeGame(next, g.Keys(), revision, now)
	if err != nil || refusal != protocol.Done {
		return false, refusal, err
	}
	r.setGame(next, revision)
	return true, reason, nil
}

// setGame replaces the room's copy with a stored game, unless the copy is later. The caller must
// have acquired the room.
func (r *room) setGame(g *referee.Game, revision uint64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if revision <= r.revision {
		return
	}
	r.game, r.revision = g, revision
	if !r.countPlayers(false) { // A socket's key may have been given a seat.
		r.publish()
	}
	now, _ := r.sv.now()
	for _, key := range g.Keys() {
		for _, c := range r.sv.followers.of(key) {
			if open, ok := r.sockets[c]; !ok || open != key {
				c.send(protocol.Reply{Type: protocol.Listed, Game: listView(g, key, now)})
			}
		}
	}
}

// publish tells every socket how the game stands, and sets the timer. It needs the lock.
func (r *room) publish() {
	now, _ := r.sv.now()
	for c := range r.sockets {
		r.sendGame(c, now)
	}
	r.resetTimer(now)
}

// sendGame tells one of the room's sockets how the game stands. It needs the lock.
func (r *room) sendGame(c *socket, now referee.Now) {
	c.send(protocol.Reply{Type: protocol.Update, Game: r.game.View(r.sockets[c], r.present(now), now)})
}

// resetTimer keeps the room alive until the mover runs out of time, so that the game ends even if
// nobody is there. It needs the lock.
func (r *room) resetTimer(now referee.Now) {
	due, ticking := r.game.TimeoutIn(now)
	if ticking && r.sv.ctx.Err() == nil {
		r.timer.Reset(due)
	} else {
		r.timer.Stop()
	}
	if r.ticking != ticking {
		if r.ticking = ticking; ticking {
			r.sv.acquireRoom(r.id)
		} else {
			r.sv.releaseRoom(r)
		}
	}
}

func (r *room) onTimer() {
	if _, err := r.sv.update(r.id, checkTimeout); errors.Is(err, store.ErrMissing) {
		return
	} else if err != nil {
		r.sv.fail(err)
	}
	now, _ := r.sv.now()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.resetTimer(now) // It fires early if the uptime has stood still meanwhile.
}

func (r *room) view(key referee.Key) *protocol.Game {
	now, _ := r.sv.now()
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.game.View(key, r.present(now), now)
}

// admit adds a socket to the room, unless the room has the most sockets in that role already. Each
// seat is a role and so is watching, so watchers can never keep a player out.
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

// setKey changes the key of a socket that has joined.
func (r *room) setKey(c *socket, key referee.Key) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.add(c, key)
}

func (r *room) add(c *socket, key referee.Key) {
	if r.sockets[c] = key; !r.countPlayers(!r.asked) {
		now, _ := r.sv.now()
		r.sendGame(c, now)
	}
}

func (r *room) remove(c *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.sockets, c)
	r.countPlayers(false)
}
