package live

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

// heartbeatV1 is version 1 of the heartbeat, which counted by the wall clock, in milliseconds.
type heartbeatV1 struct {
	Seen  int64 `json:"seen"`  // when an instance was last up
	Lost  int64 `json:"lost"`  // how far the uptime was behind the wall clock
	Floor int64 `json:"floor"` // the uptime at which the last outage began
}

// migrate returns the heartbeat for a store that has one of version 1, or none. First it brings
// each game to the current version, and adds it to its players' lists. The migration counts as
// done only once the heartbeat is written, so it is safe to run again, or on several instances at
// once.
func (sv *service) migrate(e store.Entry) (heartbeat, error) {
	var old heartbeatV1
	if err := json.Unmarshal(e.Value, &old); err != nil && e.Value != nil {
		return heartbeat{}, fmt.Errorf("the stored heartbeat is %.80q: %w", e.Value, err)
	}
	if time.Since(time.UnixMilli(old.Seen)).Abs() < outageAfter {
		sleep(sv.ctx, 2*beatEvery)
		if again, err := sv.store.Read(sv.ctx, heartbeatKey); err != nil || again.Revision != e.Revision {
			return heartbeat{}, cmp.Or(err, errors.New("an instance of an earlier release is still running, and must stop first"))
		}
	}
	h, wall := heartbeat{Uptime: max(old.Seen-old.Lost, old.Floor)}, time.Now()
	if e.Value == nil {
		// The heartbeat may have been lost, and the uptime must not be behind any game's.
		err := sv.store.Each(sv.ctx, func(e store.Entry) error {
			if g, err := referee.Migrate(e.Value, referee.Now{}, wall); err == nil {
				h.Uptime = max(h.Uptime, g.Since, g.Changed)
			}
			return nil
		})
		if err != nil {
			return h, err
		}
	}
	writes, ctx := errgroup.WithContext(sv.ctx)
	writes.SetLimit(writesAtOnce)
	err := sv.store.Each(ctx, func(e store.Entry) error {
		if strings.HasPrefix(e.Key, gamePrefix) {
			writes.Go(func() error { return sv.migrateGame(e, referee.Now{Uptime: h.Uptime}, wall) })
		}
		return nil
	})
	return h, cmp.Or(writes.Wait(), err)
}

func (sv *service) migrateGame(e store.Entry, now referee.Now, wall time.Time) error {
	g, err := referee.Migrate(e.Value, now, wall)
	if err != nil {
		return nil //nolint:nilerr // The sweep logs it.
	}
	value, err := g.Encode()
	if err != nil || bytes.Equal(value, e.Value) {
		return err
	}
	for _, key := range g.Keys() {
		if _, err := sv.addToList(key, now, g.ID); err != nil {
			return err
		}
	}
	if g.Code.Text != "" {
		if err := sv.reserveCode(g.Code.Text, shortCode{Game: g.ID}, now); err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	if _, err := sv.store.Write(sv.ctx, e.Key, value, e.Revision); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return nil
}
