package live

import (
	"encoding/json"
	"time"

	"example.com/morris/internal/live/protocol"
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

// presence says which players of a game have it open, and on which instance.
type presence struct {
	local     [2]bool
	elsewhere map[string][2]bool
}

func (p presence) here() [2]bool {
	here := p.local
	for _, there := range p.elsewhere {
		here = [2]bool{here[0] || there[0], here[1] || there[1]}
	}
	return here
}

func (rs *rooms) tell(n news) {
	n.Instance = rs.instance
	if message, err := json.Marshal(n); err == nil {
		rs.store.Tell(message)
	}
}

func (rs *rooms) hear(message []byte) {
	var n news
	if json.Unmarshal(message, &n) != nil {
		return
	}
	other := n.Instance != rs.instance
	if other {
		rs.mu.Lock()
		if _, known := rs.heard[n.Instance]; !known {
			rs.doubt() // It may have been cut off, and have players here.
		}
		rs.heard[n.Instance] = time.Now()
		rs.mu.Unlock()
	}
	if r := rs.find(n.Game); r != nil && n.Greeting != "" {
		r.greet(n)
	} else if r != nil && other {
		r.note(n)
	}
}

// callRoll says that this instance is up, and forgets those that no longer do.
func (rs *rooms) callRoll() {
	rs.tell(news{})
	var gone []string
	rs.mu.Lock()
	for instance, heard := range rs.heard {
		if time.Since(heard) > longestSilence {
			gone = append(gone, instance)
			delete(rs.heard, instance)
		}
	}
	rs.mu.Unlock()
	for _, instance := range gone {
		for _, r := range rs.all() {
			r.note(news{Instance: instance})
		}
	}
}

// recount finds the players among the room's sockets, and tells whoever does not know. It
// reports whether that was the sockets too. It needs the lock.
func (r *room) recount(ask bool) (published bool) {
	before := r.presence
	r.local = [2]bool{}
	for _, key := range r.sockets {
		if color, ok := r.game.Seat(key); ok {
			r.local[color] = true
		}
	}
	if ask || r.local != before.local {
		r.rooms.tell(news{Game: r.id, Here: r.local, Ask: ask})
	}
	if published = r.here() != before.here(); published {
		r.publish()
	}
	return published
}

// note takes in whom another instance has.
func (r *room) note(n news) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := r.here()
	if r.elsewhere == nil {
		r.elsewhere = map[string][2]bool{}
	}
	if r.elsewhere[n.Instance] = n.Here; n.Here == [2]bool{} {
		delete(r.elsewhere, n.Instance)
	}
	if n.Ask {
		r.rooms.tell(news{Game: r.id, Here: r.local})
	}
	if r.here() != before {
		r.publish()
	}
}

// repeat tells the sockets and the other instances all that they should know already.
func (r *room) repeat() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.recount(true) {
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
