package live

import (
	"errors"
	"maps"
	"slices"
	"time"

	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
)

const roomPrefix = "room."

// acquireRoom makes a room active, and so keeps it up to date, until [service.releaseRoom].
func (sv *service) acquireRoom(id string) *activeRoom {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	a := sv.rooms[id]
	if a == nil {
		a = newActiveRoom(sv, id)
		sv.rooms[id] = a
	}
	a.refs++
	return a
}

func (sv *service) releaseRoom(a *activeRoom) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if a.refs--; a.refs == 0 {
		delete(sv.rooms, a.id)
	}
}

// findRoom returns a room if it is active here, or else nil.
func (sv *service) findRoom(id string) *activeRoom {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	return sv.rooms[id]
}

func (sv *service) activeRooms() []*activeRoom {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	return slices.Collect(maps.Values(sv.rooms))
}

func (sv *service) roomNow() (room.Now, error) {
	now, err := sv.now()
	return room.Now{Now: now, Date: time.Now()}, err
}

func (sv *service) decodeRoom(e store.Entry) (*room.Room, error) {
	r, err := room.Decode(e.Value)
	if err != nil {
		sv.options.Log.Error("a room cannot be read, and is left as it is", "revision", e.Revision, "error", err)
		return nil, store.ErrMissing
	}
	return r, nil
}

// readRoom returns a room as it is stored, or nil if there is none.
func (sv *service) readRoom(id string) (*room.Room, error) {
	a := sv.acquireRoom(id)
	defer sv.releaseRoom(a)
	r, _, err := a.load()
	if errors.Is(err, store.ErrMissing) || err == nil && r.Deleted {
		return nil, nil
	}
	return r, err
}

// onRoomWrite is called for every write of a room, by any instance. Each instance then settles the
// room, so none is needed for that.
func (sv *service) onRoomWrite(id string, e store.Entry) {
	a := sv.acquireRoom(id)
	defer sv.releaseRoom(a)
	if _, revision := a.current(); revision < e.Revision {
		if r, err := room.Decode(e.Value); err == nil {
			a.setRoom(r, e.Revision)
		}
	}
	a.wake()
}

// onHostedGame is called for each new state of a room's game.
func (sv *service) onHostedGame(g *referee.Game) {
	a := sv.acquireRoom(g.Host.Room)
	defer sv.releaseRoom(a)
	if a.setGame(g); !g.Unfinished() {
		a.wake()
	}
}
