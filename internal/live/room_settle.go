package live

import (
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
)

// roomLinger is how long a room stays active with nothing to do, so that it is not read anew for each result.
const roomLinger = time.Minute

// wake has the room settled soon. The caller must have acquired it.
func (a *activeRoom) wake() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.woken.raise(); !a.settling {
		a.settling = true
		a.sv.acquireRoom(a.id)
		a.sv.spawn(a.keepSettling)
	}
}

// keepSettling settles the room whenever it is woken or something falls due, and then lets it go.
func (a *activeRoom) keepSettling() {
	defer a.sv.releaseRoom(a)
	wait, due := roomLinger, false
	for {
		select {
		case <-a.woken:
		case <-time.After(wait):
			if !due && a.stopSettling() {
				return
			}
		case <-a.sv.ctx.Done():
			return
		}
		if wait, due = roomLinger, false; a.settleOrFail() {
			r, _ := a.current()
			now, _ := a.sv.roomNow()
			if in, ok := r.DueIn(now); ok {
				wait, due = in, true
			}
		}
	}
}

func (a *activeRoom) stopSettling() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.settling = len(a.woken) > 0
	return !a.settling
}

func (a *activeRoom) settleOrFail() bool {
	err := a.settle()
	if err != nil && !errors.Is(err, store.ErrMissing) {
		a.sv.fail(err)
	}
	return err == nil
}

// settle makes the room's games what it says they are, and then gives the room their results.
// Any instance may do this at any time, and it may be cut short anywhere.
func (a *activeRoom) settle() error {
	r, revision, err := a.recent()
	if err != nil {
		return err
	} else if r.Deleted {
		return a.purge(r, revision)
	}
	numbers := slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Pending(), r.Shown()))))
	games, known := map[int]*referee.Game{}, a.keepGames(r, numbers)
	var (
		tasks errgroup.Group
		mu    sync.Mutex
	)
	tasks.SetLimit(writesAtOnce)
	for _, number := range numbers {
		want := r.Arrangement(number)
		tasks.Go(func() (err error) {
			g := known[want.ID]
			if g == nil || g.Host.Seq < want.Host.Seq {
				g, err = a.arrange(want)
			}
			mu.Lock()
			defer mu.Unlock()
			games[number] = g
			return err
		})
	}
	if err := tasks.Wait(); err != nil {
		return err
	}
	now, err := a.sv.roomNow()
	settled := r.Settle(games, now)
	if err != nil || settled == r {
		return err
	}
	_, err = a.update(func(latest *room.Room, now room.Now) (*room.Room, protocol.Reason) {
		if latest == r {
			return settled, protocol.Done
		}
		return latest.Settle(games, now), protocol.Done
	})
	return err
}

func obeying(want referee.Arrangement) transition {
	return func(g *referee.Game, _ referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error) {
		next, err := g.CheckTimeout(now).Obey(want, now)
		return next, protocol.Done, err
	}
}

// arrange returns a game as its room wants it, and makes it if it is not there. It returns nil for
// one that cannot be read or made.
func (a *activeRoom) arrange(want referee.Arrangement) (*referee.Game, error) {
	active := a.sv.acquireGame(want.ID)
	defer a.sv.releaseGame(active)
	_, err := active.update(obeying(want))
	if errors.Is(err, store.ErrMissing) && want.Rules != "" {
		err = a.begin(want)
		if err == nil {
			_, err = active.update(obeying(want)) // Another instance may have made it first.
		}
	}
	if errors.Is(err, store.ErrMissing) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	g, _ := active.current()
	a.setGame(g)
	return g, nil
}

func (a *activeRoom) begin(want referee.Arrangement) error {
	now, err := a.sv.now()
	if err != nil {
		return err
	}
	g, err := want.Begin(now)
	if err == nil {
		_, err = a.sv.insert(g, now)
	}
	return err
}

// purge deletes the games of a room that has been deleted, then its code, and at last the room.
// Every instance does so, since it may have made a game that the others were too early to find.
func (a *activeRoom) purge(r *room.Room, revision uint64) error {
	if a.purged == revision {
		return nil
	}
	a.purged = revision
	var tasks errgroup.Group
	tasks.SetLimit(writesAtOnce)
	for _, number := range r.Pending() {
		want := r.Arrangement(number)
		tasks.Go(func() error { return a.sv.deleteGame(want) })
	}
	if err := tasks.Wait(); err != nil {
		return err
	}
	if e, err := a.sv.store.Read(a.sv.ctx, codePrefix+r.Code); err == nil && decodeCode(e.Value).Room == r.ID {
		if err := a.sv.store.Delete(a.sv.ctx, e.Key, e.Revision); err != nil {
			return err
		}
	}
	return a.sv.store.Delete(a.sv.ctx, roomPrefix+a.id, revision)
}

// deleteGame first ends a game that is running, since its players would not hear of a deletion.
func (sv *service) deleteGame(ended referee.Arrangement) error {
	active := sv.acquireGame(ended.ID)
	defer sv.releaseGame(active)
	_, err := active.update(func(g *referee.Game, present referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error) {
		if !g.Unfinished() {
			return g, protocol.Done, nil
		}
		return obeying(ended)(g, present, now)
	})
	if errors.Is(err, store.ErrMissing) {
		return nil
	} else if err != nil {
		return err
	}
	_, revision := active.current()
	return sv.store.Delete(sv.ctx, gamePrefix+ended.ID, revision)
}
