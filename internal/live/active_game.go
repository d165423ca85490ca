package live

import (
	"errors"
	"sync"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

// An activeGame is a game as this instance has it in memory, with the sockets that have it open. A
// game is active while anybody uses it, and while its clock runs.
type activeGame struct {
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

func newActiveGame(sv *service, id string) *activeGame {
	a := &activeGame{sv: sv, id: id, sockets: map[*socket]referee.Key{}}
	a.timer = time.AfterFunc(time.Hour, func() { sv.spawn(a.onTimer) })
	a.timer.Stop()
	return a
}

// A transition returns the next state of g, or g itself if nothing changes. It is called again if
// another write comes first.
type transition func(g *referee.Game, present referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error)

// checkTimeout is the transition that ends a game whose mover has run out of time.
func checkTimeout(g *referee.Game, _ referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error) {
	return g.CheckTimeout(now), protocol.Done, nil
}

// current returns the copy in memory, which may be nil.
func (a *activeGame) current() (_ *referee.Game, revision uint64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.game, a.revision
}

// update applies a transition and stores the result.
func (a *activeGame) update(change transition) (reason protocol.Reason, err error) {
	// Try the copy in memory first. It may be out of date, which only a write would reveal, so a
	// refusal is checked against the store.
	if changed, reason, err := a.try(change); changed || err != nil && !errors.Is(err, store.ErrConflict) {
		return reason, err
	}
	err = retryOnConflict(a.sv.ctx, func() error {
		_, known := a.current()
		g, revision, err := a.sv.readGame(a.id)
		if err != nil {
			return err
		} else if revision < known {
			return errWentBack
		}
		a.setGame(g, revision)
		_, reason, err = a.try(change)
		return err
	})
	return reason, err
}

// try applies a transition to the copy in memory, if there is one, and stores the result.
func (a *activeGame) try(change transition) (changed bool, _ protocol.Reason, _ error) {
	now, err := a.sv.now()
	a.mu.Lock()
	g, revision, present := a.game, a.revision, a.present(now)
	a.mu.Unlock()
	if err != nil || g == nil {
		return false, "", err
	}
	next, reason, err := change(g, present, now)
	if err != nil || next == g {
		return false, reason, err
	}
	revision, refusal, err := a.sv.writeGame(next, g.Keys(), revision, now)
	if err != nil || refusal != protocol.Done {
		return false, refusal, err
	}
	a.setGame(next, revision)
	return true, reason, nil
}

// setGame replaces the copy in memory with a stored game, unless the copy is later. The caller must
// have acquired the game.
func (a *activeGame) setGame(g *referee.Game, revision uint64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if revision <= a.revision {
		return
	}
	a.game, a.revision = g, revision
	if !a.countPlayers(false) { // A socket's key may have been given a seat.
		a.publish()
	}
	now, _ := a.sv.now()
	for _, key := range g.Keys() {
		for _, c := range a.sv.followers.of(key) {
			if open, ok := a.sockets[c]; !ok || open != key {
				c.send(protocol.Reply{Type: protocol.Listed, Game: listView(g, key, now)})
			}
		}
	}
	if g.Host.Room != "" {
		a.sv.onHostedGame(g)
	}
}

// publish tells every socket how the game stands, and sets the timer. It needs the lock.
func (a *activeGame) publish() {
	now, _ := a.sv.now()
	for c := range a.sockets {
		a.sendGame(c, now)
	}
	a.resetTimer(now)
}

// sendGame tells one of its sockets how the game stands. It needs the lock.
func (a *activeGame) sendGame(c *socket, now referee.Now) {
	c.send(protocol.Reply{Type: protocol.Update, Game: a.game.View(a.sockets[c], a.present(now), now)})
}

// resetTimer keeps the game active until the mover runs out of time, so that it ends even if
// nobody is there. It needs the lock.
func (a *activeGame) resetTimer(now referee.Now) {
	due, ticking := a.game.TimeoutIn(now)
	if ticking && a.sv.ctx.Err() == nil {
		a.timer.Reset(due)
	} else {
		a.timer.Stop()
	}
	if a.ticking != ticking {
		if a.ticking = ticking; ticking {
			a.sv.acquireGame(a.id)
		} else {
			a.sv.releaseGame(a)
		}
	}
}

func (a *activeGame) onTimer() {
	if _, err := a.sv.update(a.id, checkTimeout); errors.Is(err, store.ErrMissing) {
		return
	} else if err != nil {
		a.sv.fail(err)
	}
	now, _ := a.sv.now()
	a.mu.Lock()
	defer a.mu.Unlock()
	a.resetTimer(now) // It fires early if the uptime has stood still meanwhile.
}

func (a *activeGame) view(key referee.Key) *protocol.Game {
	now, _ := a.sv.now()
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.game.View(key, a.present(now), now)
}

// admit adds a socket, unless the game has the most sockets in that role already. Each
// seat is a role and so is watching, so watchers can never keep a player out.
func (a *activeGame) admit(c *socket, key referee.Key, most int) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	color, seated := a.game.Seat(key)
	alike := 0
	for _, other := range a.sockets {
		if c, ok := a.game.Seat(other); c == color && ok == seated {
			alike++
		}
	}
	if alike < most {
		a.add(c, key)
	}
	return alike < most
}

// setKey changes the key of a socket that has joined.
func (a *activeGame) setKey(c *socket, key referee.Key) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.add(c, key)
}

func (a *activeGame) add(c *socket, key referee.Key) {
	if a.sockets[c] = key; !a.countPlayers(!a.asked) {
		now, _ := a.sv.now()
		a.sendGame(c, now)
	}
}

func (a *activeGame) remove(c *socket) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.sockets, c)
	a.countPlayers(false)
}
