package room

import (
	"slices"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

// How many secrets can hold one place. One more replaces the oldest.
const (
	maxMemberKeys    = 3
	maxOrganiserKeys = 20
)

// A pass lets one more device take a place, once.
type pass struct {
	Key   referee.Key `json:"key"`
	Until int64       `json:"until"`         // in the server's uptime
	Sole  bool        `json:"sole,omitzero"` // the devices that had the place lose it
}

func (p pass) admits(text string, now Now) bool {
	return p.Key == referee.KeyOf(text) && now.Uptime < p.Until
}

func withKey(keys []referee.Key, key referee.Key, most int) []referee.Key {
	keys = with(keys, key)
	return keys[max(len(keys)-most, 0):]
}

// HasPlaceCode reports whether a short code gives a member their place now.
func (r *Room) HasPlaceCode(code string, now Now) bool { return r.placeOf(code, now) != nil }

func (r *Room) placeOf(code string, now Now) *member {
	return r.findMember(func(m member) bool { return m.Pass.admits(code, now) })
}

func (c change) issuePass() protocol.Reason {
	issued := pass{referee.KeyOf(c.q.Pass), c.now.after(referee.TicketLife), c.q.Action != protocol.Share}
	if c.q.Action != protocol.Reseat {
		c.Pass = issued
	} else if m := c.member(c.q.Member); m != nil {
		m.Pass = issued
	} else {
		return protocol.NotMember
	}
	return protocol.Done
}

func (c change) redeem() protocol.Reason {
	if c.Pass.admits(c.q.Pass, c.now) {
		if c.Pass.Sole {
			c.Organisers = nil
		}
		c.Organisers, c.Pass = withKey(c.Organisers, c.key, maxOrganiserKeys), pass{Key: c.Pass.Key}
		return protocol.Done
	}
	m := c.placeOf(c.q.Pass, c.now)
	switch used := referee.KeyOf(c.q.Pass); {
	case m == nil && (c.Pass.Key == used && c.IsOrganiser(c.key) || c.own != nil && c.own.Pass.Key == used):
		return protocol.Done // It is a repeat, since a used pass stays as one that has expired.
	case m == nil:
		return protocol.BadPass
	case c.own != nil && c.own != m:
		return protocol.Taken
	}
	if former := c.holder(c.key); former != nil {
		former.Keys = without(former.Keys, c.key)
	}
	m.Keys, m.Pass = []referee.Key{c.key}, pass{Key: m.Pass.Key}
	c.bringBack(m.ID)
	c.touch(func(g game) bool { return g.isRunning() && g.has(m.ID) })
	return protocol.Done
}

// Merge returns the room after a key has been given the places that some others have, or r itself
// if they have none that it lacks. A key that has a member's place keeps that one.
func (r *Room) Merge(key referee.Key, others []referee.Key, now Now) *Room {
	next := r.successor(now)
	if slices.ContainsFunc(others, r.IsOrganiser) {
		next.Organisers = withKey(r.Organisers, key, maxOrganiserKeys)
	}
	for _, other := range others {
		if m := next.holder(other); m != nil && next.holder(key) == nil {
			m.Keys = withKey(m.Keys, key, maxMemberKeys)
			next.touch(func(g game) bool { return g.isRunning() && g.has(m.ID) })
		}
	}
	return r.unlessSame(next, now)
}
