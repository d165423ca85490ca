package live

import (
	"errors"
	"sync"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
)

// An activeRoom is a room as this instance has it in memory, with the sockets that have entered it.
// A room is active while anybody uses it, and while it is being settled.
//
// Its lock may be taken under that of a game, so nothing that holds it may touch an active game.
type activeRoom struct {
	sv   *service
	id   string
	refs int // under the lock of the service

	writing sync.Mutex // held while a batch of changes is stored
	woken   signal
	purged  uint64 // the revision that was; it belongs to the task that settles

	mu       sync.Mutex
	room     *room.Room // nil until it has been read
	revision uint64
	queue    []*roomChange
	settling bool
	audience
}

func newActiveRoom(sv *service, id string) *activeRoom {
	return &activeRoom{sv: sv, id: id, woken: newSignal()}
}

func (a *activeRoom) current() (*room.Room, uint64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.room, a.revision
}

// setRoom replaces the copy in memory with a stored room, unless the copy is later.
func (a *activeRoom) setRoom(r *room.Room, revision uint64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if revision > a.revision {
		a.room, a.revision = r, revision
		a.viewChanged()
	}
}

// load brings the copy in memory up to date with the store, and returns it.
func (a *activeRoom) load() (*room.Room, uint64, error) {
	r, known := a.current()
	e, err := a.sv.store.Read(a.sv.ctx, roomPrefix+a.id)
	switch {
	case err != nil:
		return nil, 0, err
	case e.Revision < known:
		return nil, 0, errWentBack
	case e.Revision > known:
		if r, err = a.sv.decodeRoom(e); err == nil {
			a.setRoom(r, e.Revision)
		}
	}
	return r, e.Revision, err
}

// recent returns the copy in memory, which lags the store by a moment at most, or else loads the room.
func (a *activeRoom) recent() (*room.Room, uint64, error) {
	if r, revision := a.current(); r != nil {
		return r, revision, nil
	}
	return a.load()
}

// A roomTransition returns the next state of r, or r itself if nothing changes. It is called again
// if another write comes first.
type roomTransition func(r *room.Room, now room.Now) (*room.Room, protocol.Reason)

type roomChange struct {
	apply  roomTransition
	reason protocol.Reason
	err    error
	done   bool
}

// update applies a transition and stores the result. Those that come during a write share the
// next, so a whole class can join at once.
func (a *activeRoom) update(apply roomTransition) (protocol.Reason, error) {
	own := &roomChange{apply: apply}
	a.mu.Lock()
	a.queue = append(a.queue, own)
	a.mu.Unlock()

	a.writing.Lock()
	defer a.writing.Unlock()
	if !own.done {
		a.mu.Lock()
		batch := a.queue
		a.queue = nil
		a.mu.Unlock()
		err := a.commit(batch)
		for _, change := range batch {
			change.err, change.done = err, true
		}
	}
	return own.reason, own.err
}

func (a *activeRoom) commit(batch []*roomChange) error {
	// The copy in memory may be out of date, which only a write would reveal.
	if r, revision := a.current(); r != nil {
		if changed, err := a.try(r, revision, batch); changed || err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return retryOnConflict(a.sv.ctx, func() error {
		r, revision, err := a.load()
		if err == nil {
			_, err = a.try(r, revision, batch)
		}
		return err
	})
}

func (a *activeRoom) try(r *room.Room, revision uint64, batch []*roomChange) (changed bool, _ error) {
	now, err := a.sv.roomNow()
	if err != nil {
		return false, err
	}
	next := r
	for _, change := range batch {
		next, change.reason = change.apply(next, now)
	}
	if next == r {
		return false, nil
	}
	err = a.write(next, revision)
	return err == nil, err
}

func (a *activeRoom) write(r *room.Room, revision uint64) error {
	value, err := r.Encode()
	if err != nil {
		return err
	}
	if revision, err = a.sv.store.Write(a.sv.ctx, roomPrefix+a.id, value, revision); err == nil {
		a.setRoom(r, revision)
		a.wake()
	}
	return err
}
