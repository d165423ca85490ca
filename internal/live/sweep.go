package live

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/referee"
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
			pause(sv.ctx, sweepEvery)
		} else if pause(sv.ctx, sweepRetry); sv.ctx.Err() == nil {
			sv.options.Log.Warn("the games could not be looked through for flags and expiry, so that is tried again", "error", err)
		}
	}
}

// sweep goes through the store. It deletes what has expired, and gives each game whose clock
// runs a room, so that its flag falls though nobody comes back to it.
func (sv *service) sweep() error {
	var chores errgroup.Group
	chores.SetLimit(writesAtOnce)
	err := sv.store.Each(sv.ctx, func(e store.Entry) error {
		now, err := sv.now()
		if err != nil {
			return err
		}
		if chore := sv.choreFor(e, now); chore != nil {
			chores.Go(func() error {
				if err := chore(); !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrMissing) {
					return err
				}
				return nil
			})
		}
		return nil
	})
	return cmp.Or(err, chores.Wait())
}

// choreFor returns what an entry needs, or nil. What cannot be read is left as it is.
func (sv *service) choreFor(e store.Entry, now referee.Now) func() error {
	remove := func() error { return sv.store.Delete(sv.ctx, e.Key, e.Revision) }
	if id, ok := strings.CutPrefix(e.Key, gamePrefix); ok {
		g, err := sv.decodeGame(e)
		if err != nil {
			return nil
		} else if _, ticking := g.Due(now); ticking {
			return func() error {
				_, err := sv.update(id, settle)
				return err
			}
		} else if g.Expired(now) {
			return remove
		}
		return nil
	}
	var value struct{ Changed *int64 }
	if json.Unmarshal(e.Value, &value) != nil || value.Changed == nil {
		return nil
	}
	age := time.Duration(now.Play-*value.Changed) * time.Millisecond
	if key, ok := strings.CutPrefix(e.Key, playerPrefix); ok && age > referee.GameLife {
		return func() error { return sv.tidy(referee.Key(key), now) }
	} else if strings.HasPrefix(e.Key, codePrefix) && age > referee.TicketLife {
		return remove
	}
	return nil
}

// tidy drops from a list the games that are gone, and deletes it if none is left.
func (sv *service) tidy(key referee.Key, now referee.Now) error {
	p, revision, err := sv.readPlayer(key)
	if err != nil || now.Play-p.Changed <= referee.GameLife.Milliseconds() {
		return err
	}
	games, err := sv.gamesOf(key, p)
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
	return sv.writePlayer(key, ids, revision, now)
}
