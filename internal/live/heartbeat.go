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
	pulseKey     = "pulse"
	pulseVersion = 2

	beatEvery = time.Second

	// A longer silence than this is an outage.
	longestGap = 3 * time.Second

	// After an outage the clocks wait as long as a page may take to come back.
	comeback = 5 * time.Second
)

var (
	errLapsed    = errors.New("the store has taken no write for 3 s")
	errWentBack  = errors.New("the store has gone back to an earlier state")
	errRestoring = errors.New("a backup is being restored; if that was interrupted, restore it again")
)

// A pulse is the stored heartbeat, from which every instance reads the same time of play. Each
// beat adds the time since the last by the instance's own steady clock, so the wall clock has no
// say, and time in which nobody beats is never counted. Its times are in milliseconds.
type pulse struct {
	Version int   `json:"version"`
	Play    int64 `json:"play"`
	Wait    int   `json:"wait"`    // for which the time of play will stand still
	Outages int   `json:"outages"` // so far; each puts the clocks back to the beat before it

	Restoring bool `json:"restoring,omitzero"` // the games are being replaced, and none may be served
}

// after returns the pulse as it would be written some time later.
func (p pulse) after(elapsed time.Duration) pulse {
	millis := int(elapsed.Milliseconds())
	p.Play, p.Wait = p.Play+int64(max(millis-p.Wait, 0)), max(p.Wait-millis, 0)
	return p
}

// resumed returns the pulse that ends an outage.
func (p pulse) resumed() pulse {
	return pulse{Version: pulseVersion, Play: p.Play, Wait: int(comeback.Milliseconds()), Outages: p.Outages + 1}
}

func (p pulse) encode() []byte {
	value, _ := json.Marshal(p) // It is only numbers.
	return value
}

func decodePulse(value []byte) (p pulse, err error) {
	if err := json.Unmarshal(value, &p); err != nil || p.Version != pulseVersion {
		return p, fmt.Errorf("the stored heartbeat is %.80q: want version %d", value, pulseVersion)
	} else if p.Restoring {
		return p, errRestoring
	}
	return p, nil
}

// uptime is the latest pulse that an instance knows.
type uptime struct {
	mu       sync.Mutex
	pulse    pulse
	revision uint64
	beaten   time.Time // when the pulse was true
}

func (u *uptime) latest() (_ pulse, revision uint64, age time.Duration) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.pulse, u.revision, time.Since(u.beaten)
}

// learn takes in a pulse, unless a later one is known. It reports whether that ended an outage.
func (u *uptime) learn(p pulse, revision uint64, beaten time.Time) (resumed bool, _ error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if revision <= u.revision {
		return false, nil
	} else if p.Play < u.pulse.Play || p.Outages < u.pulse.Outages {
		return false, errWentBack
	}
	resumed = p.Outages > u.pulse.Outages
	u.pulse, u.revision, u.beaten = p, revision, beaten
	return resumed, nil
}

// now returns the time of play. With an error it is still good enough to show, but not to judge by.
func (sv *service) now() (referee.Now, error) {
	p, _, age := sv.uptime.latest()
	if age > longestGap {
		sv.fail(errLapsed)
	}
	p = p.after(age)
	return referee.Now{Play: p.Play, Wait: p.Wait}, context.Cause(sv.ctx)
}

// firstBeat ends an outage however short, since this instance's players have all been cut off.
func (sv *service) firstBeat() error {
	e, err := sv.store.Read(sv.ctx, pulseKey)
	if err != nil && !errors.Is(err, store.ErrMissing) {
		return err
	}
	p, err := decodePulse(e.Value)
	if p.Version < pulseVersion {
		p, err = sv.migrate(e)
	}
	if err != nil {
		return err
	}
	return sv.writePulse(p.resumed(), e.Revision)
}

func (sv *service) beat() error {
	known, revision, age := sv.uptime.latest()
	if age > longestGap {
		return errLapsed
	}
	err := sv.writePulse(known.after(age), revision)
	if !errors.Is(err, store.ErrConflict) {
		return err
	}
	// Another instance's beat will do for this one.
	e, err := sv.store.Read(sv.ctx, pulseKey)
	switch {
	case err != nil && !errors.Is(err, store.ErrMissing):
		return err
	case e.Revision < revision:
		return errWentBack
	case e.Revision == revision:
		return store.ErrConflict // It is still on its way.
	}
	return sv.learnPulse(e)
}

func (sv *service) writePulse(p pulse, revision uint64) (err error) {
	beaten := time.Now()
	if revision, err = sv.store.Write(sv.ctx, pulseKey, p.encode(), revision); err == nil {
		_, err = sv.uptime.learn(p, revision, beaten)
	}
	return err
}

// learnPulse takes in a pulse that any instance has written.
func (sv *service) learnPulse(e store.Entry) error {
	p, err := decodePulse(e.Value)
	if err != nil {
		return err
	}
	resumed, err := sv.uptime.learn(p, e.Revision, time.Now())
	if resumed {
		sv.spawn(sv.repeatAll)
	}
	return err
}
