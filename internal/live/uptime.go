package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const (
	pulseKey     = "pulse"
	pulseVersion = 1

	beatEvery = time.Second

	// A longer silence than this is an outage.
	longestGap = 3 * time.Second

	// After an outage the clocks wait as long as a page may take to come back.
	comeback = 5 * time.Second
)

// A pulse is the stored heartbeat, from which every instance reads the same time of play:
// the wall's, less every outage. Its times are in milliseconds.
type pulse struct {
	Version int   `json:"version"`
	Seen    int64 `json:"seen"`  // on the wall, when an instance was last up
	Lost    int64 `json:"lost"`  // how far play is behind the wall
	Floor   int64 `json:"floor"` // the time of play at which the last outage began
}

func (p pulse) at(wall int64) referee.Now {
	play := wall - p.Lost
	return referee.Now{Wall: wall, Play: max(play, p.Floor), Wait: int(max(p.Floor-play, 0))}
}

func (p pulse) lapsed(wall int64) bool { return wall-p.Seen > longestGap.Milliseconds() }

// next returns the pulse after a beat. An instance's first beat ends an outage however
// short, since its players have all been cut off.
func (p pulse) next(wall int64, first bool) pulse {
	if first || p.lapsed(wall) {
		p.Floor = p.at(p.Seen).Play
		p.Lost = wall + comeback.Milliseconds() - p.Floor
	}
	p.Version, p.Seen = pulseVersion, max(p.Seen, wall)
	return p
}

// An uptime keeps the pulse, together with every other instance.
type uptime struct {
	store *store.Store
	held  func() // is called when the clocks have been put back

	beating singleflight.Group
	beaten  bool // under beating

	mu       sync.Mutex
	pulse    pulse
	revision uint64
}

// now returns the time, once it is sure that no outage goes uncounted in it.
func (u *uptime) now(ctx context.Context) (referee.Now, error) {
	if p, _ := u.latest(); p.lapsed(time.Now().UnixMilli()) {
		if err := u.beat(ctx); err != nil {
			return referee.Now{}, err
		}
	}
	return u.guess(), nil
}

// guess returns the time as far as it is known. It is good enough to show.
func (u *uptime) guess() referee.Now {
	p, _ := u.latest()
	wall := time.Now().UnixMilli()
	if p.lapsed(wall) {
		p = p.next(wall, false)
	}
	return p.at(wall)
}

func (u *uptime) latest() (pulse, uint64) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.pulse, u.revision
}

func (u *uptime) beat(ctx context.Context) error {
	_, err, _ := u.beating.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(ctx, storePatience)
		defer cancel()
		return nil, untilFirst(ctx, func(again bool) error { return u.write(ctx, again || !u.beaten) })
	})
	return err
}

func (u *uptime) write(ctx context.Context, readFirst bool) error {
	p, revision := u.latest()
	if readFirst {
		entry, err := u.store.Read(ctx, pulseKey)
		if err == nil {
			p, err = decodePulse(entry.Value)
		}
		if revision = entry.Revision; err != nil && !errors.Is(err, store.ErrMissing) {
			return err
		}
	}
	value, err := json.Marshal(p.next(time.Now().UnixMilli(), !u.beaten))
	if err != nil {
		return err
	}
	if revision, err = u.store.Write(ctx, pulseKey, value, revision); err != nil {
		return err
	}
	u.beaten = true
	u.learn(store.Entry{Value: value, Revision: revision})
	return nil
}

// learn takes in a pulse that any instance has written.
func (u *uptime) learn(entry store.Entry) {
	p, err := decodePulse(entry.Value)
	u.mu.Lock()
	defer u.mu.Unlock()
	if err != nil || entry.Revision <= u.revision {
		return // The next beat reports an error.
	}
	if p.Lost != u.pulse.Lost {
		u.held()
	}
	u.pulse, u.revision = p, entry.Revision
}

func decodePulse(value []byte) (p pulse, err error) {
	if err := json.Unmarshal(value, &p); err != nil || p.Version != pulseVersion {
		return p, fmt.Errorf("the stored heartbeat is %.80q: want version %d", value, pulseVersion)
	}
	return p, nil
}

// untilFirst tries a write again for as long as others come first.
func untilFirst(ctx context.Context, write func(again bool) error) error {
	for tries := 0; ctx.Err() == nil; tries++ {
		if err := write(tries > 0); !errors.Is(err, store.ErrConflict) {
			return err
		}
		pause(ctx, time.Duration(tries)*time.Millisecond)
	}
	return ctx.Err()
}
