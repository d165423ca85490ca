package live

import (
	"encoding/json"
	"time"

	"example.com/morris/internal/live/pool"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

// An instance that has not been heard for this long is gone, and its players with it.
const instanceTimeout = 5 * time.Second

// A peerMessage is what instances tell each other and do not store: who is there, and greetings.
// One with no Game and no Room says only that its instance is up.
type peerMessage struct {
	Instance string `json:"instance"`
	Game     string `json:"game,omitzero"`
	Room     string `json:"room,omitzero"`

	Here    [2]bool `json:"here,omitzero"`    // the players who are connected to the instance
	Members []int   `json:"members,omitzero"` // the same for a room
	Ask     bool    `json:"ask,omitzero"`     // the other instances should answer with theirs

	From     protocol.Role     `json:"from,omitzero"`
	Greeting protocol.Greeting `json:"greeting,omitzero"`
}

// presence says which players have a game in sight, and on which instance.
type presence struct {
	local  [2]bool
	remote map[string][2]bool
	asked  bool // until the other instances have been asked, nobody is known to be away
	known  referee.Presence
}

// present returns who is there, for the referee.
func (p *presence) present(now referee.Now) referee.Presence {
	if !p.asked {
		return referee.Presence{Here: p.known.Here, Left: [2]int64{now.Uptime, now.Uptime}}
	}
	return p.known
}

// recompute works out who is there, and reports whether that has changed.
func (p *presence) recompute(now referee.Now) (changed bool) {
	before := p.known.Here
	for c := range before {
		p.known.Here[c] = p.local[c]
		for _, there := range p.remote {
			p.known.Here[c] = p.known.Here[c] || there[c]
		}
		if before[c] || !p.asked {
			p.known.Left[c] = now.Uptime
		}
	}
	return p.known.Here != before
}

func (sv *service) broadcast(m peerMessage) {
	m.Instance = sv.instance
	if message, err := json.Marshal(m); err == nil {
		sv.store.Broadcast(message)
	}
}

func (sv *service) receive(message []byte) {
	var m peerMessage
	if json.Unmarshal(message, &m) != nil || m.Instance == sv.instance {
		return
	}
	sv.mu.Lock()
	_, known := sv.lastHeard[m.Instance]
	sv.lastHeard[m.Instance] = time.Now()
	sv.mu.Unlock()
	if !known {
		sv.spawn(sv.republishAll) // It may have been cut off, and have players here.
	}
	if a := sv.findGame(m.Game); a != nil && m.Greeting != "" {
		a.greet(m)
	} else if a != nil {
		a.setRemotePresence(m)
	} else if a := sv.findRoom(m.Room); a != nil {
		a.setRemoteMembers(m)
	}
}

// healthOf says whether an instance is up. One that has just started cannot know yet.
func (sv *service) healthOf(instance string) pool.Health {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if _, heard := sv.lastHeard[instance]; heard || instance == sv.instance {
		return pool.Alive
	} else if time.Since(sv.started) < instanceTimeout {
		return pool.Unheard
	}
	return pool.Dead
}

// checkInstances tells the other instances that this one is up, and forgets those that have gone
// silent.
func (sv *service) checkInstances() {
	sv.broadcast(peerMessage{})
	var gone []string
	sv.mu.Lock()
	for instance, heard := range sv.lastHeard {
		if time.Since(heard) > instanceTimeout {
			gone = append(gone, instance)
			delete(sv.lastHeard, instance)
		}
	}
	sv.mu.Unlock()
	for _, instance := range gone {
		for _, a := range sv.activeGames() {
			a.setRemotePresence(peerMessage{Instance: instance})
		}
		for _, a := range sv.activeRooms() {
			a.setRemoteMembers(peerMessage{Instance: instance})
		}
	}
	sv.strangers.recheck()
}

// republishAll sends the state of every open game and room again, to the sockets and the other instances.
func (sv *service) republishAll() {
	for _, a := range sv.activeGames() {
		a.mu.Lock()
		if len(a.sockets) > 0 && !a.countPlayers(true) {
			a.publish()
		}
		a.mu.Unlock()
	}
	for _, a := range sv.activeRooms() {
		a.refresh(true)
	}
}

// countPlayers finds the players among the game's sockets. It tells the other instances if that
// has changed, or if ask is true, which also asks for theirs. It publishes the game if anyone has
// come or gone, and reports whether it did. It needs the lock.
func (a *activeGame) countPlayers(ask bool) (published bool) {
	before := a.local
	a.local = [2]bool{}
	for c, key := range a.sockets {
		if color, ok := a.game.Seat(key); ok && c.inSight() {
			a.local[color] = true
		}
	}
	if ask || a.local != before {
		a.sv.broadcast(peerMessage{Game: a.id, Here: a.local, Ask: ask})
	}
	now, _ := a.sv.now()
	published = a.recompute(now)
	if a.asked = a.asked || ask; published {
		a.publish()
	}
	return published
}

// refreshPresence counts the players again, after a page has gone out of sight or come back.
func (a *activeGame) refreshPresence() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.countPlayers(false)
}

// setRemotePresence records which players another instance has.
func (a *activeGame) setRemotePresence(m peerMessage) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.remote == nil {
		a.remote = map[string][2]bool{}
	}
	if a.remote[m.Instance] = m.Here; m.Here == [2]bool{} {
		delete(a.remote, m.Instance)
	}
	if m.Ask {
		a.sv.broadcast(peerMessage{Game: a.id, Here: a.local})
	}
	if now, _ := a.sv.now(); a.recompute(now) && len(a.sockets) > 0 {
		a.publish()
	}
}

func (a *activeGame) greet(m peerMessage) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for c := range a.sockets {
		c.send(protocol.Reply{Type: protocol.Greeted, From: m.From, Greeting: m.Greeting})
	}
}
