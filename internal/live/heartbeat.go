package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const (
	heartbeatKey     = "pulse" // as the first release stored it
	heartbeatVersion = 2

	beatEvery = time.Second

	// A longer gap between beats than this is an outage.
	outageAfter = 3 * time.Second

	// After an outage the clocks wait as long as a page may take to come back.
	reconnectGrace = 5 * time.Second
)

var (
	errStalled   = errors.New("the store has taken no write for 3 s")
	errWentBack  = errors.New("the store has gone back to an earlier state")
	errRestoring = errors.New("a backup is being restored; if that was interrupted, restore it again")
)

// A heartbeat is the stored value from which every instance reads the same uptime. Each beat adds
// the time since the last by the instance's own monotonic clock, so the wall clock has no effect,
// and time in which nobody beats is never counted. Its times are in milliseconds.
type heartbeat struct {
	Version int   `json:"version"`
	Uptime  int64 `json:"play"`
	Wait    int   `json:"wait"`    // how much longer the uptime stands still
	Outages int   `json:"outages"` // so far; each puts the clocks back to the beat before it

	Restoring bool `json:"restoring,omitzero"` // the games are being replaced, and none may be served
}

// after returns the heartbeat as it would be written some time later.
func (h heartbeat) after(elapsed time.Duration) heartbeat {
	millis := int(elapsed.Milliseconds())
	h.Uptime, h.Wait = h.Uptime+int64(max(millis-h.Wait, 0)), max(h.Wait-millis, 0)
	return h
}

// resumed returns the heartbeat that ends an outage.
func (h heartbeat) resumed() heartbeat {
	return heartbeat{Version: heartbeatVersion, Uptime: h.Uptime, Wait: int(reconnectGrace.Milliseconds()), Outages: h.Outages + 1}
}

func (h heartbeat) encode() []byte {
	value, _ := json.Marshal(h) // It is only numbers.
	return value
}

func decodeHeartbeat(value []byte) (h heartbeat, err error) {
	if err := json.Unmarshal(value, &h); err != nil || h.Version != heartbeatVersion {
		return h, fmt.Errorf("the stored heartbeat is %.80q: want version %d", value, heartbeatVersion)
	} else if h.Restoring {
		return h, errRestoring
	}
	return h, nil
}

// latestHeartbeat is the latest heartbeat that an instance knows.
type latestHeartbeat struct {
	mu        sync.Mutex
	value     heartbeat
	revision  uint64
	writtenAt time.Time
}

func (l *latestHeartbeat) get() (_ heartbeat, revision uint64, age time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.value, l.revision, time.Since(l.writtenAt)
}

// set records a heartbeat, unless a later one is known. It reports whether that ended an outage.
func (l *latestHeartbeat) set(h heartbeat, revision uint64, writtenAt time.Time) (resumed bool, _ error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if revision <= l.revision {
		return false, nil
	} else if h.Uptime < l.value.Uptime || h.Outages < l.value.Outages {
		return false, errWentBack
	}
	resumed = h.Outages > l.value.Outages
	l.value, l.revision, l.writtenAt = h, revision, writtenAt
	return resumed, nil
}

// now returns the uptime. If it also returns an error, the time is good enough to show, but not to
// decide a game by.
func (sv *service) now() (referee.Now, error) {
	h, _, age := sv.heartbeat.get()
	if age > outageAfter {
		sv.fail(errStalled)
	}
	h = h.after(age)
	return referee.Now{Uptime: h.Uptime, Wait: h.Wait}, context.Cause(sv.ctx)
}

// firstBeat counts this instance's start as an outage, however short, since its players have all
// been cut off.
func (sv *service) firstBeat() error {
	e, err := sv.store.Read(sv.ctx, heartbeatKey)
	if err != nil && !errors.Is(err, store.ErrMissing) {
		return err
	}
	h, err := decodeHeartbeat(e.Value)
	if h.Version < heartbeatVersion {
		h, err = sv.migrate(e)
	}
	if err != nil {
		return err
	}
	return sv.writeHeartbeat(h.resumed(), e.Revision)
}

func (sv *service) beat() error {
	known, revision, age := sv.heartbeat.get()
	if age > outageAfter {
		return errStalled
	}
	err := sv.writeHeartbeat(known.after(age), revision)
	if !errors.Is(err, store.ErrConflict) {
		return err
	}
	// Another instance's beat came first, and serves for this one too.
	e, err := sv.store.Read(sv.ctx, heartbeatKey)
	switch {
	case err != nil && !errors.Is(err, store.ErrMissing):
		return err
	case e.Revision < revision:
		return errWentBack
	case e.Revision == revision:
		return store.ErrConflict // It is still on its way.
	}
	return sv.receiveHeartbeat(e)
}

func (sv *service) writeHeartbeat(h heartbeat, revision uint64) (err error) {
	writtenAt := time.Now()
	if revision, err = sv.store.Write(sv.ctx, heartbeatKey, h.encode(), revision); err == nil {
		_, err = sv.heartbeat.set(h, revision, writtenAt)
	}
	return err
}

// receiveHeartbeat records a heartbeat that any instance has written.
func (sv *service) receiveHeartbeat(e store.Entry) error {
	h, err := decodeHeartbeat(e.Value)
	if err != nil {
		return err
	}
	resumed, err := sv.heartbeat.set(h, e.Revision, time.Now())
	if resumed {
		sv.spawn(sv.republishAll)
	}
	return err
}
