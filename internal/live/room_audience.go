package live

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
)

// A room is sent whole, so its changes are gathered: for a moment, and then for as long as a
// school's network would need for the last sending.
const (
	publishGap   = 100 * time.Millisecond
	publishSpeed = 10 << 20 // bytes a second
)

// An audience is the sockets that have entered a room, and what they have been told.
type audience struct {
	visits map[*socket]*visit
	games  map[string]*referee.Game // those that the room is waiting for or shows

	local  []int            // the members who are here on this instance
	remote map[string][]int // and on each other
	asked  bool

	edition    int // of the room's view
	publishing bool
	publishAt  time.Time
}

type visit struct {
	room.Viewer
	quiet bool

	membership []byte // as it was last sent
	edition    int    // of the view that was last sent, or 0 if none is sent
}

// maxAlike is how many sockets can see a room by one secret or pass. An outsider is sent next to nothing.
const maxAlike = 50

// admit adds a socket, or changes what it is sent, unless there are too many like it.
func (a *activeRoom) admit(c *socket, viewer room.Viewer, quiet bool) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	alike, belongs := 0, a.room.Belongs(viewer.Key)
	for other, v := range a.visits {
		if other != c && (belongs && v.Key == viewer.Key || !belongs && v.Pass == viewer.Pass) {
			alike++
		}
	}
	if alike >= maxAlike && a.room.Admits(viewer) {
		return false
	}
	if a.visits == nil {
		a.visits = map[*socket]*visit{}
	}
	a.visits[c] = &visit{Viewer: viewer, quiet: quiet}
	a.countMembers(!a.asked)
	a.inform(c, a.encodeView)
	return true
}

func (a *activeRoom) remove(c *socket) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.visits, c)
	a.countMembers(false)
}

// refresh counts the members again, after a page has gone out of sight or come back, or an instance has.
func (a *activeRoom) refresh(ask bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.visits) > 0 {
		if a.countMembers(ask); ask {
			a.viewChanged()
		}
	}
}

// countMembers finds the members among the sockets. It tells the other instances if that has
// changed, or if ask is true, which also asks for theirs. It needs the lock.
func (a *activeRoom) countMembers(ask bool) {
	keys := map[referee.Key]bool{}
	for c, v := range a.visits {
		keys[v.Key] = keys[v.Key] || c.inSight()
	}
	local := a.room.MembersAmong(keys)
	changed := !slices.Equal(local, a.local)
	if a.local, a.asked = local, a.asked || ask; changed || ask {
		a.sv.broadcast(peerMessage{Room: a.id, Members: local, Ask: ask})
	}
	if changed {
		a.viewChanged()
	}
}

// setRemoteMembers records which members another instance has.
func (a *activeRoom) setRemoteMembers(m peerMessage) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if m.Ask {
		a.sv.broadcast(peerMessage{Room: a.id, Members: a.local})
	}
	if slices.Equal(a.remote[m.Instance], m.Members) {
		return
	}
	if a.remote == nil {
		a.remote = map[string][]int{}
	}
	if a.remote[m.Instance] = m.Members; len(m.Members) == 0 {
		delete(a.remote, m.Instance)
	}
	a.viewChanged()
}

// viewChanged has the sockets informed soon. It needs the lock.
func (a *activeRoom) viewChanged() {
	if a.edition++; !a.publishing && len(a.visits) > 0 {
		a.publishing = true
		wait := time.Until(a.publishAt)
		a.sv.spawn(func() {
			sleep(a.sv.ctx, wait)
			a.publish()
		})
	}
}

func (a *activeRoom) publish() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.countMembers(false) // A socket's key may have been given a place.
	var view []byte
	sent := 0
	for c := range a.visits {
		a.inform(c, func() []byte {
			if view == nil {
				view = a.encodeView()
			}
			sent += len(view)
			return view
		})
	}
	a.publishing, a.publishAt = false, time.Now().Add(publishGap+time.Duration(sent)*time.Second/publishSpeed)
}

// catchUp informs one socket at once, so that it has the effect of its request before the answer.
func (a *activeRoom) catchUp(c *socket) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.visits[c] != nil {
		a.countMembers(false)
		a.inform(c, a.encodeView)
	}
}

// inform sends a socket whatever has changed of all that it may know. It needs the lock.
func (a *activeRoom) inform(c *socket, view func() []byte) {
	v := a.visits[c]
	membership := a.room.Membership(v.Viewer)
	if encoded, _ := json.Marshal(membership); !bytes.Equal(encoded, v.membership) { // It holds nothing that JSON cannot.
		v.membership = encoded
		c.send(protocol.Reply{Type: protocol.MembershipUpdate, Membership: membership})
	}
	if v.quiet || !membership.Sees {
		v.edition = 0
		return
	}
	if v.edition == 0 {
		for _, id := range slices.Sorted(maps.Keys(a.games)) {
			c.send(protocol.Reply{Type: protocol.BoardUpdate, Board: a.games[id].Board()})
		}
	}
	if v.edition != a.edition {
		v.edition = a.edition
		c.write(view())
	}
}

func (a *activeRoom) encodeView() []byte {
	here := map[int]bool{}
	for _, members := range append(slices.Collect(maps.Values(a.remote)), a.local) {
		for _, id := range members {
			here[id] = true
		}
	}
	now, _ := a.sv.roomNow()
	return a.sv.encode(protocol.Reply{Type: protocol.RoomUpdate, Room: a.room.View(here, now)})
}

// setGame notes one of the room's games, unless a later state of it is known, and shows its board.
func (a *activeRoom) setGame(g *referee.Game) {
	a.mu.Lock()
	defer a.mu.Unlock()
	known := a.games[g.ID]
	if known != nil && known.Seq >= g.Seq {
		return
	}
	if a.games == nil {
		a.games = map[string]*referee.Game{}
	}
	if a.games[g.ID] = g; known != nil && known.Moved == g.Moved {
		return
	}
	var board []byte
	for c, v := range a.visits {
		if v.edition == 0 {
			continue
		} else if board == nil {
			board = a.sv.encode(protocol.Reply{Type: protocol.BoardUpdate, Board: g.Board()})
		}
		c.write(board)
	}
}

// keepGames forgets every finished game but those with some numbers, and returns the games that are left.
func (a *activeRoom) keepGames(r *room.Room, numbers []int) map[string]*referee.Game {
	wanted := map[string]bool{}
	for _, number := range numbers {
		wanted[r.GameID(number)] = true
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.games, func(id string, g *referee.Game) bool { return !wanted[id] && !g.Unfinished() })
	return maps.Clone(a.games)
}
