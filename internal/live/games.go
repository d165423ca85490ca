package live

import (
	"errors"
	"maps"
	"slices"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const (
	gamePrefix = "game."

	// writesAtOnce is how many writes one task may have under way, so that they share commits.
	writesAtOnce = 256
)

// acquireGame makes a game active, and so keeps it up to date, until [service.releaseGame].
func (sv *service) acquireGame(id string) *activeGame {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	a := sv.games[id]
	if a == nil {
		a = newActiveGame(sv, id)
		sv.games[id] = a
	}
	a.refs++
	return a
}

func (sv *service) releaseGame(a *activeGame) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if a.refs--; a.refs == 0 {
		delete(sv.games, a.id)
	}
}

// findGame returns a game if it is active here, or else nil.
func (sv *service) findGame(id string) *activeGame {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	return sv.games[id]
}

func (sv *service) activeGames() []*activeGame {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	return slices.Collect(maps.Values(sv.games))
}

// update applies a transition to a game that need not be open.
func (sv *service) update(id string, change transition) (protocol.Reason, error) {
	a := sv.acquireGame(id)
	defer sv.releaseGame(a)
	return a.update(change)
}

func (sv *service) readGame(id string) (*referee.Game, uint64, error) {
	e, err := sv.store.Read(sv.ctx, gamePrefix+id)
	if err != nil {
		return nil, 0, err
	}
	g, err := sv.decodeGame(e)
	return g, e.Revision, err
}

func (sv *service) decodeGame(e store.Entry) (*referee.Game, error) {
	g, err := referee.Decode(e.Value)
	if err != nil {
		// The log leaves out the game's ID, which would let a reader watch or join.
		sv.options.Log.Error("a game cannot be read, and is left as it is", "revision", e.Revision, "error", err)
		return nil, store.ErrMissing
	}
	return g, nil
}

// writeGame stores g in place of a revision in which some keys were seated. First it adds the game
// to the list of each other key, so that no player has a seat that they cannot find.
func (sv *service) writeGame(g *referee.Game, seated []referee.Key, revision uint64, now referee.Now) (uint64, protocol.Reason, error) {
	for _, key := range g.Keys() {
		if slices.Contains(seated, key) {
			continue
		}
		if reason, err := sv.addToList(key, now, g.ID); reason != protocol.Done || err != nil {
			return 0, reason, err
		}
	}
	value, err := g.Encode()
	if err != nil {
		return 0, "", err
	}
	defer prometheus.NewTimer(sv.metrics.writes).ObserveDuration()
	revision, err = sv.store.Write(sv.ctx, gamePrefix+g.ID, value, revision)
	return revision, protocol.Done, err
}

// create stores a new game, if the limits allow. One that is there already is left as it is.
func (sv *service) create(g *referee.Game, by *visitor, now referee.Now) (protocol.Reason, error) {
	if _, err := sv.store.Read(sv.ctx, gamePrefix+g.ID); !errors.Is(err, store.ErrMissing) {
		return protocol.Done, err
	}
	if reason, err := sv.allow(by.games); reason != protocol.Done || err != nil {
		return reason, err
	}
	return sv.insert(g, now)
}

// insert stores a new game, unless it is there already. Either way it can then be read, which a
// write that came first may not allow at once.
func (sv *service) insert(g *referee.Game, now referee.Now) (reason protocol.Reason, _ error) {
	a := sv.acquireGame(g.ID)
	defer sv.releaseGame(a)
	err := retryOnConflict(sv.ctx, func() (err error) {
		var revision uint64
		if revision, reason, err = sv.writeGame(g, nil, 0, now); reason == protocol.Done && err == nil {
			a.setGame(g, revision)
		} else if errors.Is(err, store.ErrConflict) {
			if _, unread := sv.store.Read(sv.ctx, gamePrefix+g.ID); !errors.Is(unread, store.ErrMissing) {
				return unread
			}
		}
		return err
	})
	return reason, err
}

// allow says whether a visitor may add to the store, and counts that against one of their limits.
func (sv *service) allow(limit *rate.Limiter) (protocol.Reason, error) {
	if !limit.Allow() {
		return protocol.TooManyGames, nil
	}
	keys, bytes, err := sv.store.Size(sv.ctx)
	if limits := sv.options.Limits; keys >= limits.StoredKeys || bytes >= limits.StoredBytes {
		return protocol.Full, nil
	}
	return protocol.Done, err
}
