package live

import (
	"encoding/json"
	"errors"
	"slices"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
)

const (
	roomListPrefix  = "rooms."
	roomListVersion = 1
)

// A roomList is the stored list of a key's rooms. Like a [gameList], it may name some to which the
// key does not belong.
type roomList struct {
	Version int      `json:"version"`
	Rooms   []string `json:"rooms"`   // the oldest first
	Changed int64    `json:"changed"` // in the server's uptime
}

func (sv *service) readRoomList(key referee.Key) (list roomList, revision uint64, err error) {
	e, err := sv.store.Read(sv.ctx, roomListPrefix+string(key))
	if errors.Is(err, store.ErrMissing) {
		return list, 0, nil
	} else if err != nil {
		return list, 0, err
	}
	if err := json.Unmarshal(e.Value, &list); err != nil || list.Version != roomListVersion {
		sv.options.Log.Error("a list of rooms cannot be read, and is left as it is", "revision", e.Revision, "version", list.Version)
		return list, 0, store.ErrMissing
	}
	return list, e.Revision, nil
}

func (sv *service) writeRoomList(key referee.Key, rooms []string, revision uint64, now referee.Now) error {
	if len(rooms) == 0 {
		return sv.store.Delete(sv.ctx, roomListPrefix+string(key), revision)
	}
	value, _ := json.Marshal(roomList{roomListVersion, rooms, now.Uptime}) // It holds nothing that JSON cannot.
	_, err := sv.store.Write(sv.ctx, roomListPrefix+string(key), value, revision)
	return err
}

// roomsOf returns the listed rooms to which a key belongs, and their IDs.
func (sv *service) roomsOf(key referee.Key, list roomList) (rooms []*room.Room, ids []string, _ error) {
	for _, id := range list.Rooms {
		if r, err := sv.readRoom(id); err != nil {
			return nil, nil, err
		} else if r != nil && r.Belongs(key) {
			rooms, ids = append(rooms, r), append(ids, id)
		}
	}
	return rooms, ids, nil
}

// listRoom adds a room to a key's list.
func (sv *service) listRoom(key referee.Key, id string, now referee.Now) (reason protocol.Reason, err error) {
	err = retryOnConflict(sv.ctx, func() error {
		list, revision, err := sv.readRoomList(key)
		if err != nil || slices.Contains(list.Rooms, id) {
			return err
		}
		if len(list.Rooms) >= sv.options.Limits.RoomsPerPlayer {
			if _, list.Rooms, err = sv.roomsOf(key, list); err != nil || len(list.Rooms) >= sv.options.Limits.RoomsPerPlayer {
				reason = protocol.TooManyRooms
				return err
			}
		}
		return sv.writeRoomList(key, append(list.Rooms, id), revision, now)
	})
	return reason, err
}

// pruneRoomList drops the rooms to which a key no longer belongs, and deletes the list if none is left.
func (sv *service) pruneRoomList(key referee.Key, now referee.Now) error {
	list, revision, err := sv.readRoomList(key)
	if err != nil || revision == 0 || now.Uptime-list.Changed <= referee.GameLife.Milliseconds() {
		return err
	}
	_, ids, err := sv.roomsOf(key, list)
	if err != nil {
		return err
	}
	return sv.writeRoomList(key, ids, revision, now)
}

// readRooms returns a key's rooms, and charges the visitor for the work.
func (c *socket) readRooms(key referee.Key) ([]*room.Room, error) {
	list, _, err := c.sv.readRoomList(key)
	if err != nil {
		return nil, err
	}
	rooms, _, err := c.sv.roomsOf(key, list)
	for _, r := range rooms {
		c.visitor.requests.Reserve()
		c.chargeFor(r)
	}
	return rooms, err
}

// listRooms answers with a player's rooms, the latest first.
func (c *socket) listRooms(r *protocol.Request, reply *protocol.Reply) error {
	key := referee.KeyOf(r.Secret)
	rooms, err := c.readRooms(key)
	reply.Rooms = []protocol.Membership{}
	for _, r := range slices.Backward(rooms) {
		reply.Rooms = append(reply.Rooms, protocol.Membership{Room: r.ID, Name: r.Name, Member: r.MemberOf(key), Organiser: r.IsOrganiser(key), Sees: true})
	}
	return err
}

// mergeRooms gives a key the places that some others have in their rooms.
func (c *socket) mergeRooms(key referee.Key, others []referee.Key, now referee.Now) (protocol.Reason, error) {
	for _, other := range others {
		rooms, err := c.readRooms(other)
		if err != nil {
			return "", err
		}
		for _, r := range rooms {
			if reason, err := c.mergeRoom(r.ID, key, others, now); reason != protocol.Done || err != nil {
				return reason, err
			}
		}
	}
	return protocol.Done, nil
}

func (c *socket) mergeRoom(id string, key referee.Key, others []referee.Key, now referee.Now) (protocol.Reason, error) {
	reason, err := c.sv.allow(c.visitor.pairings)
	if reason == protocol.Done && err == nil {
		reason, err = c.sv.listRoom(key, id, now)
	}
	if reason != protocol.Done || err != nil {
		return reason, err
	}
	a := c.sv.acquireRoom(id)
	defer c.sv.releaseRoom(a)
	return a.update(func(r *room.Room, now room.Now) (*room.Room, protocol.Reason) {
		return r.Merge(key, others, now), protocol.Done
	})
}
