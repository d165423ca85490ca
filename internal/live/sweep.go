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
			sleep(sv.ctx, sweepEvery)
		} else if sleep(sv.ctx, sweepRetry); sv.ctx.Err() == nil {
			sv.options.Log.Warn("the games could not be looked through for flags and expiry, so that is tried again", "error", err)
		}
	}
}

// sweep goes through the store. It deletes what has expired, and activates each game whose
// clock runs, so that it is lost on time even if nobody comes back to it.
func (sv *service) sweep() error {
	var tasks errgroup.Group
	tasks.SetLimit(writesAtOnce)
	err := sv.store.Each(sv.ctx, func(e store.Entry) error {
		now, err := sv.now()
		if err != nil {
			return err
		}
		if task := sv.sweepTask(e, now); task != nil {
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

// sweepTask returns the work that an entry needs, or nil. An entry that cannot be read is left as
// it is.
func (sv *service) sweepTask(e store.Entry, now referee.Now) func() error {
	remove := func() error { return sv.store.Delete(sv.ctx, e.Key, e.Revision) }
	if id, ok := strings.CutPrefix(e.Key, gamePrefix); ok {
		g, err := sv.decodeGame(e)
		if err != nil {
			return nil
		} else if _, ticking := g.TimeoutIn(now); ticking {
			return func() error {
				_, err := sv.update(id, checkTimeout)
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
	age := time.Duration(now.Uptime-*value.Changed) * time.Millisecond
	if key, ok := strings.CutPrefix(e.Key, playerPrefix); ok && age > referee.GameLife {
		return func() error { return sv.pruneList(referee.Key(key), now) }
	} else if strings.HasPrefix(e.Key, codePrefix) && age > referee.TicketLife {
		return remove
	}
	return nil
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
