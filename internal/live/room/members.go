package room

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

// A member who has gone stays on the list, since games and standings name them.
type member struct {
	ID      int           `json:"id"`
	Name    string        `json:"name"`
	Keys    []referee.Key `json:"keys"`
	Gone    bool          `json:"gone,omitzero"`
	Removed bool          `json:"removed,omitzero"` // by an organiser, so they cannot come back by themselves
	Pass    pass          `json:"pass,omitzero"`    // for their place
}

func (r *Room) findMember(is func(member) bool) *member {
	if i := slices.IndexFunc(r.Members, is); i >= 0 {
		return &r.Members[i]
	}
	return nil
}

// member returns nil for an ID that nobody has.
func (r *Room) member(id int) *member { return r.findMember(func(m member) bool { return m.ID == id }) }

// holder returns the member who has a key, even one who has gone.
func (r *Room) holder(key referee.Key) *member {
	return r.findMember(func(m member) bool { return slices.Contains(m.Keys, key) })
}

func (r *Room) isPresent(id int) bool {
	m := r.member(id)
	return m != nil && !m.Gone
}

// MemberOf returns the ID of the member who has a key, or 0.
func (r *Room) MemberOf(key referee.Key) int {
	if m := r.holder(key); m != nil && !m.Gone {
		return m.ID
	}
	return 0
}

// MembersAmong returns the members who have any of some keys.
func (r *Room) MembersAmong(keys map[referee.Key]bool) (ids []int) {
	for _, m := range r.Members {
		if !m.Gone && slices.ContainsFunc(m.Keys, func(key referee.Key) bool { return keys[key] }) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// IsOrganiser reports whether a key is an organiser's.
func (r *Room) IsOrganiser(key referee.Key) bool { return slices.Contains(r.Organisers, key) }

// Belongs reports whether a key is a member's or an organiser's.
func (r *Room) Belongs(key referee.Key) bool { return r.IsOrganiser(key) || r.MemberOf(key) != 0 }

func (r *Room) isClosedTo(key referee.Key) bool {
	m := r.holder(key)
	return !r.Belongs(key) && (r.Closed || m != nil && m.Removed)
}

func (c change) join() protocol.Reason {
	switch {
	case c.own != nil:
		return protocol.Done
	case c.isClosedTo(c.key):
		return protocol.Closed
	}
	if c.holder(c.key) == nil {
		if len(c.Members) >= protocol.MaxMembers && !c.forget(func(member) bool { return true }) {
			return protocol.RoomFull
		}
		c.LastMember++
		c.Members = append(c.Members, member{ID: c.LastMember, Keys: []referee.Key{c.key}})
	}
	id := c.holder(c.key).ID
	c.bringBack(id)
	return c.setName(id, c.q.Name)
}

// bringBack makes a member present, and enters them in a running tournament as a latecomer.
func (r *Room) bringBack(id int) {
	m := r.member(id)
	if e := r.running(); e != nil && (m.Gone || m.Name == "") {
		e.admit(id)
	}
	m.Gone, m.Removed = false, false
}

// setName refuses a name that reads like another member's, since a teacher must tell them apart.
func (r *Room) setName(id int, name string) protocol.Reason {
	plain := norm.NFKC.String(name)
	isNamesake := func(m member) bool { return m.ID != id && strings.EqualFold(norm.NFKC.String(m.Name), plain) }
	if r.findMember(isNamesake) != nil && !r.forget(isNamesake) {
		return protocol.NameTaken
	}
	if m := r.member(id); m.Name != name {
		m.Name = name
		r.touch(func(g game) bool { return g.has(id) })
	}
	return protocol.Done
}

// forget drops the first of some members who has gone and whom nothing names, and reports whether
// there was one.
func (r *Room) forget(among func(member) bool) bool {
	i := slices.IndexFunc(r.Members, func(m member) bool {
		return m.Gone && among(m) &&
			!slices.ContainsFunc(r.Games, func(g game) bool { return g.has(m.ID) }) &&
			!slices.ContainsFunc(r.Tournaments, func(e event) bool { return slices.Contains(e.Players, m.ID) })
	})
	if i >= 0 {
		r.unmark(r.Members[i].ID)
		r.Members = slices.Delete(r.Members, i, i+1)
	}
	return i >= 0
}

func (c change) rename() protocol.Reason {
	if c.member(c.q.Member) == nil {
		return protocol.NotMember
	}
	return c.setName(c.q.Member, c.q.Name)
}

func (c change) leave() protocol.Reason {
	if c.own != nil {
		c.dismiss(c.own, protocol.Left)
	}
	return protocol.Done
}

func (c change) remove() protocol.Reason {
	if m := c.member(c.q.Member); m != nil {
		m.Removed = true
		c.dismiss(m, protocol.Ruled)
	}
	return protocol.Done
}

// dismiss takes a member out of the room and its tournament. They lose any game that is running.
func (r *Room) dismiss(m *member, ending protocol.Ending) {
	m.Gone, m.Pass = true, pass{}
	if e := r.running(); e != nil {
		e.withdraw(m.ID)
	}
	r.forfeit(m.ID, 0, ending)
}
