package live

import (
	"encoding/json"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

// An instance that has not been heard for this long is gone, and its players with it.
const longestSilence = 5 * time.Second

// News is what instances tell each other and do not store: who is there, and greetings.
// With no Game, it says only that its instance is up.
type news struct {
	Instance string `json:"instance"`
	Game     string `json:"game,omitzero"`

	Here [2]bool `json:"here,omitzero"` // the players whom the instance has
	Ask  bool    `json:"ask,omitzero"`  // it wants to know whom the others have

	From     protocol.Role     `json:"from,omitzero"`
	Greeting protocol.Greeting `json:"greeting,omitzero"`
}

// presence says which players have a game in sight, and on which instance.
type presence struct {
	local     [2]bool
	elsewhere map[string][2]bool
	asked     bool // the other instances whom they have; until then nobody is known to be away
	known     referee.Presence
}

// present returns who is there, as the referee may go by it.
func (p *presence) present(now referee.Now) referee.Presence {
	if !p.asked {
		return referee.Presence{Here: p.known.Here, Left: [2]int64{now.Play, now.Play}}
	}
	return p.known
}

// tally works out who is there, and reports whether that has changed.
func (p *presence) tally(now referee.Now) (changed bool) {
	before := p.known.Here
	for c := range before {
		p.known.Here[c] = p.local[c]
		for _, there := range p.elsewhere {
			p.known.Here[c] = p.known.Here[c] || there[c]
		}
		if before[c] || !p.asked {
			p.known.Left[c] = now.Play
		}
	}
	return p.known.Here != before
}

func (sv *service) tell(n news) {
	n.Instance = sv.name
	if message, err := json.Marshal(n); err == nil {
		sv.store.Tell(message)
	}
}

func (sv *service) hear(message []byte) {
	var n news
	if json.Unmarshal(message, &n) != nil || n.Instance == sv.name {
		return
	}
	sv.mu.Lock()
	_, known := sv.heard[n.Instance]
	sv.heard[n.Instance] = time.Now()
	sv.mu.Unlock()
	if !known {
		sv.spawn(sv.repeatAll) // It may have been cut off, and have players here.
	}
	if r := sv.findRoom(n.Game); r != nil && n.Greeting != "" {
		r.greet(n)
	} else if r != nil {
		r.note(n)
	}
}

// callRoll says that this instance is up, and forgets those that no longer do.
func (sv *service) callRoll() {
	sv.tell(news{})
	var gone []string
	sv.mu.Lock()
	for instance, heard := range sv.heard {
		if time.Since(heard) > longestSilence {
			gone = append(gone, instance)
			delete(sv.heard, instance)
		}
	}
	sv.mu.Unlock()
	for _, instance := range gone {
		for _, r := range sv.allRooms() {
			r.note(news{Instance: instance})
		}
	}
}

// repeatAll tells the sockets and the other instances all that they should know already.
func (sv *service) repeatAll() {
	for _, r := range sv.allRooms() {
		r.mu.Lock()
		if len(r.sockets) > 0 && !r.recount(true) {
			r.publish()
		}
		r.mu.Unlock()
	}
}

// recount finds the players among the room's sockets, and tells whoever does not know. It
// reports whether that was the sockets too. It needs the lock.
func (r *room) recount(ask bool) (published bool) {
	before := r.local
	r.local = [2]bool{}
	for c, key := range r.sockets {
		if color, ok := r.game.Seat(key); ok && c.inSight() {
			r.local[color] = true
		}
	}
	if ask || r.local != before {
		r.sv.tell(news{Game: r.id, Here: r.local, Ask: ask})
	}
	now, _ := r.sv.now()
	published = r.tally(now)
	if r.asked = r.asked || ask; published {
		r.publish()
	}
	return published
}

// look counts again, since a socket has gone out of sight or come back.
func (r *room) look() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.recount(false)
}

// note takes in whom another instance has.
func (r *room) note(n news) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.elsewhere == nil {
		r.elsewhere = map[string][2]bool{}
	}
	if r.elsewhere[n.Instance] = n.Here; n.Here == [2]bool{} {
		delete(r.elsewhere, n.Instance)
	}
	if n.Ask {
		r.sv.tell(news{Game: r.id, Here: r.local})
	}
	if now, _ := r.sv.now(); r.tally(now) && len(r.sockets) > 0 {
		r.publish()
	}
}

func (r *room) greet(n news) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for c := range r.sockets {
		c.send(protocol.Reply{Type: protocol.Greeted, From: n.From, Greeting: n.Greeting})
	}
}
