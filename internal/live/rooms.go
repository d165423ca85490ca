package live

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const gamePrefix = "game."

func gameKey(id string) string { return gamePrefix + id }

// rooms holds the games that are open on this instance, and keeps them up to date.
type rooms struct {
	store   *store.Store
	uptime  *uptime
	metrics *metrics
	log     *slog.Logger

	instance string        // this one's name in the news
	doubted  chan struct{} // holds a token while every room needs to be read again

	mu    sync.Mutex
	open  map[string]*room
	heard map[string]time.Time // when each other instance last was
}

func newRooms(games *store.Store, u *uptime, m *metrics, log *slog.Logger) *rooms {
	return &rooms{
		store: games, uptime: u, metrics: m, log: log, instance: rand.Text(),
		doubted: make(chan struct{}, 1), open: map[string]*room{}, heard: map[string]time.Time{},
	}
}

// enter returns a game's room, which hears of every change from now until it is left.
func (rs *rooms) enter(id string) *room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.open[id]
	if r == nil {
		r = &room{id: id, rooms: rs, sockets: map[*socket]referee.Key{}}
		rs.open[id] = r
	}
	r.users++
	return r
}

func (rs *rooms) leave(r *room) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r.users--; r.users == 0 {
		delete(rs.open, r.id)
	}
}

// find returns a game's room, or nil if it is not open here.
func (rs *rooms) find(id string) *room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return rs.open[id]
}

func (rs *rooms) all() []*room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return slices.Collect(maps.Values(rs.open))
}

func (rs *rooms) read(ctx context.Context, id string) (*referee.Game, uint64, error) {
	entry, err := rs.store.Read(ctx, gameKey(id))
	if err != nil {
		return nil, 0, err
	}
	g, err := referee.Decode(entry.Value)
	if err != nil {
		// Its name would let a reader of the log watch, or join.
		rs.log.Error("a game cannot be read, and is left as it is", "revision", entry.Revision, "error", err)
		return nil, 0, store.ErrMissing
	}
	return g, entry.Revision, nil
}

func (rs *rooms) write(ctx context.Context, g *referee.Game, revision uint64) (uint64, error) {
	value, err := g.Encode()
	if err != nil {
		return 0, err
	}
	defer rs.metrics.timeWrite(time.Now())
	return rs.store.Write(ctx, gameKey(g.ID), value, revision)
}

// changed takes in a write by any instance.
func (rs *rooms) changed(key string, entry store.Entry) {
	if r := rs.find(strings.TrimPrefix(key, gamePrefix)); r != nil && !r.knows(entry.Revision) {
		if g, err := referee.Decode(entry.Value); err == nil {
			r.learn(g, entry.Revision)
		}
	}
}

// doubt has every room read again and told again, since news may have been lost or the
// clocks put back. The pulse is written every second, so a loss is noticed by then.
func (rs *rooms) doubt() {
	select {
	case rs.doubted <- struct{}{}:
	default:
	}
}

// run does the rooms' chores until ctx is done.
func (rs *rooms) run(ctx context.Context) {
	var chores sync.WaitGroup
	defer chores.Wait()
	chores.Go(func() {
		for ; ctx.Err() == nil; pause(ctx, beatEvery) {
			rs.callRoll()
		}
	})
	for {
		select {
		case <-rs.doubted:
			if rs.refresh(ctx) != nil {
				pause(ctx, storeRetry)
				rs.doubt()
			}
		case <-ctx.Done():
			return
		}
	}
}

func (rs *rooms) refresh(ctx context.Context) error {
	for _, r := range rs.all() {
		ctx, cancel := context.WithTimeout(ctx, storePatience)
		err := r.refresh(ctx)
		if cancel(); err != nil && !errors.Is(err, store.ErrMissing) {
			return err
		}
		r.repeat()
	}
	return nil
}
