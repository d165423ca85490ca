package live

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
)

const (
	sweepEvery = 6 * time.Hour
	sweepRetry = 5 * time.Second
)

func (sv *service) keepSweeping() {
	for sv.ctx.Err() == nil {
		err := sv.sweep()
		if err == nil {
			sleep(sv.ctx, sweepEvery)
		} else if sleep(sv.ctx, sweepRetry); sv.ctx.Err() == nil {
			sv.options.Log.Warn("the games could not be looked through for flags and expiry, so that is tried again", "error", err)
		}
	}
}

// sweep goes through the store. It deletes what has expired, and activates each game whose clock
// runs and each room that has work left, so that they go on even if nobody comes back to them.
func (sv *service) sweep() error {
	var tasks errgroup.Group
	tasks.SetLimit(writesAtOnce)
	s := sweeper{sv, map[string]func() error{}}
	err := sv.store.Each(sv.ctx, func(e store.Entry) error {
		now, err := sv.roomNow()
		if err != nil {
			return err
		}
		if task := s.taskFor(e, now); task != nil {
			tasks.Go(func() error {
				if err := task(); !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrMissing) {
					return err
				}
				return nil
			})
		}
		return nil
	})
	return cmp.Or(err, tasks.Wait())
}

type sweeper struct {
	*service
	roomReads map[string]func() error // by ID; each reads the store once
}

// taskFor returns the work that an entry needs, or nil. An entry that cannot be read is left as it is.
func (s *sweeper) taskFor(e store.Entry, now room.Now) func() error {
	remove := func() error { return s.store.Delete(s.ctx, e.Key, e.Revision) }
	if strings.HasPrefix(e.Key, gamePrefix) {
		return s.gameTask(e, now.Now, remove)
	} else if strings.HasPrefix(e.Key, roomPrefix) {
		return s.roomTask(e, now)
	}
	var value struct{ Changed *int64 }
	if json.Unmarshal(e.Value, &value) != nil || value.Changed == nil {
		return nil
	}
	age := time.Duration(now.Uptime-*value.Changed) * time.Millisecond
	if key, ok := strings.CutPrefix(e.Key, playerPrefix); ok && age > referee.GameLife {
		return func() error { return s.pruneList(referee.Key(key), now.Now) }
	} else if key, ok := strings.CutPrefix(e.Key, roomListPrefix); ok && age > referee.GameLife {
		return func() error { return s.pruneRoomList(referee.Key(key), now.Now) }
	} else if digits, ok := strings.CutPrefix(e.Key, codePrefix); ok && age > referee.TicketLife {
		return s.codeTask(digits, decodeCode(e.Value), remove)
	}
	return nil
}

// gameTask keeps the game of a room for as long as the room.
func (s *sweeper) gameTask(e store.Entry, now referee.Now, remove func() error) func() error {
	g, err := s.decodeGame(e)
	if err != nil {
		return nil
	} else if _, ticking := g.TimeoutIn(now); ticking {
		return func() error {
			_, err := s.update(g.ID, checkTimeout)
			return err
		}
	} else if g.Host.Room != "" {
		return s.unlessRoomExists(g.Host.Room, remove)
	} else if g.Expired(now) {
		return remove
	}
	return nil
}

func (s *sweeper) unlessRoomExists(id string, task func() error) func() error {
	if s.roomReads[id] == nil {
		s.roomReads[id] = sync.OnceValue(func() error {
			_, err := s.store.Read(s.ctx, roomPrefix+id)
			return err
		})
	}
	read := s.roomReads[id]
	return func() error {
		if err := read(); !errors.Is(err, store.ErrMissing) {
			return err
		}
		return task()
	}
}

func (s *sweeper) codeTask(digits string, code shortCode, remove func() error) func() error {
	if code.Room == "" {
		return remove
	}
	return func() error {
		e, err := s.store.Read(s.ctx, roomPrefix+code.Room)
		if errors.Is(err, store.ErrMissing) {
			return remove()
		} else if r, unreadable := room.Decode(e.Value); unreadable == nil && r.Code != digits {
			return remove()
		}
		return err
	}
}

func (s *sweeper) roomTask(e store.Entry, now room.Now) func() error {
	r, err := s.decodeRoom(e)
	if err != nil {
		return nil
	} else if _, due := r.DueIn(now); !due && !r.Deleted && !r.Expired(now) && len(r.Pending()) == 0 {
		return nil
	}
	return func() error {
		a := s.acquireRoom(r.ID)
		defer s.releaseRoom(a)
		defer a.wake()
		_, err := a.update(func(r *room.Room, now room.Now) (*room.Room, protocol.Reason) {
			if r.Expired(now) {
				return r.Delete(now), protocol.Done
			}
			return r, protocol.Done
		})
		return err
	}
}

// pruneList drops from a list the games that are gone, and deletes it if none is left.
func (sv *service) pruneList(key referee.Key, now referee.Now) error {
	list, revision, err := sv.readList(key)
	if err != nil || now.Uptime-list.Changed <= referee.GameLife.Milliseconds() {
		return err
	}
	games, err := sv.gamesOf(key, list)
	var ids []string
	for _, g := range games {
		if !g.Expired(now) {
			ids = append(ids, g.ID)
		}
	}
	switch {
	case err != nil || revision == 0:
		return err
	case len(ids) == 0:
		return sv.store.Delete(sv.ctx, playerPrefix+string(key), revision)
	}
	return sv.writeList(key, ids, revision, now)
}
