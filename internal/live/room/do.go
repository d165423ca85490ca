package room

import (
	"reflect"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

// A change is one request being carried out on the room's successor.
type change struct {
	*Room
	q   protocol.Request
	key referee.Key
	own *member // the sender, if they are a member
	now Now
}

type role int

const (
	anybody role = iota
	members
	organisers
)

// actionOf says who may do an action, and what it does. Each can be repeated with no further effect.
func actionOf(action protocol.Action) (role, func(change) protocol.Reason) {
	switch action {
	case protocol.JoinRoom:
		return anybody, change.join
	case protocol.Redeem:
		return anybody, change.redeem
	case protocol.Leave:
		return anybody, change.leave // so that it can be repeated
	case protocol.Challenge:
		return members, change.challenge
	case protocol.Decline:
		return members, change.decline
	case protocol.Pause, protocol.Resume:
		return members, change.pause
	case protocol.Report:
		return members, change.report
	case protocol.Configure, protocol.Lock, protocol.Unlock:
		return organisers, change.configure
	case protocol.Rename:
		return organisers, change.rename
	case protocol.Remove:
		return organisers, change.remove
	case protocol.Pair:
		return organisers, change.pair
	case protocol.Reseat, protocol.Share, protocol.HandOver:
		return organisers, change.issuePass
	case protocol.Assign:
		return organisers, change.assign
	case protocol.Start:
		return organisers, change.start
	case protocol.NextRound, protocol.Pace, protocol.Finish, protocol.Admit, protocol.Withdraw:
		return organisers, change.direct
	case protocol.SetResult:
		return organisers, change.setResult
	case protocol.DeleteRoom:
		return organisers, change.delete
	}
	return anybody, func(change) protocol.Reason { return protocol.Malformed }
}

// Do returns the room after an InRoom request from the holder of a key, or r itself if nothing
// changes. The Pass of a Reseat must be a code that the caller has chosen.
func (r *Room) Do(key referee.Key, q protocol.Request, now Now) (*Room, protocol.Reason) {
	if r.Deleted && q.Action == protocol.DeleteRoom {
		return r, protocol.Done
	} else if r.Deleted {
		return r, protocol.NoRoom
	}
	c := change{Room: r.successor(now), q: q, key: key, now: now}
	c.own = c.member(r.MemberOf(key))
	role, act := actionOf(q.Action)
	switch {
	case role == members && c.own == nil:
		return r, protocol.NotMember
	case role == organisers && !r.IsOrganiser(key):
		return r, protocol.NotOrganiser
	}
	if reason := act(c); reason != protocol.Done {
		return r, reason
	}
	return r.unlessSame(c.Room, now), protocol.Done
}

// unlessSame returns a successor with all that follows from its changes, or r if it has none.
func (r *Room) unlessSame(next *Room, now Now) *Room {
	next.dropChallenges(now)
	next.advance(now)
	unchanged := *next
	unchanged.Seq, unchanged.Changed = r.Seq, r.Changed
	if reflect.DeepEqual(&unchanged, r) {
		return r
	}
	return next
}

func (c change) configure() protocol.Reason {
	if c.q.Action == protocol.Configure {
		c.Name, c.Terms = c.q.Name, termsOf(c.q)
	} else {
		c.Closed = c.q.Action == protocol.Lock
	}
	return protocol.Done
}

func (c change) delete() protocol.Reason {
	seq := c.Seq
	*c.Room = *c.Delete(c.now)
	c.Seq = seq
	return protocol.Done
}
