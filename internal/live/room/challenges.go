package room

import (
	"slices"
	"time"

	"example.com/morris/internal/live/protocol"
)

// challengeLife is how long a challenge waits for its answer.
const challengeLife = 5 * time.Minute

// A member has at most one challenge out.
type challenge struct {
	From  int   `json:"from"`
	To    int   `json:"to"`
	Until int64 `json:"until"` // in the server's uptime
}

func (c challenge) isBetween(a, b int) bool {
	return c.From == a && c.To == b || c.From == b && c.To == a
}

// isBusy reports whether a member has a game, or may be called to one at any moment.
func (r *Room) isBusy(member int) bool {
	e := r.running()
	return e != nil && !e.Manual && e.plays(member) ||
		slices.ContainsFunc(r.Games, func(g game) bool { return g.isRunning() && g.has(member) })
}

// mayPlay says why two members cannot begin a game, if they cannot. They may be playing it already.
func (r *Room) mayPlay(a, b int) (reason protocol.Reason, playing bool) {
	switch {
	case a == b || !r.isPresent(a) || !r.isPresent(b):
		return protocol.NotMember, false
	case slices.ContainsFunc(r.Games, func(g game) bool { return g.isRunning() && g.has(a) && g.has(b) }):
		return protocol.Done, true
	case r.isBusy(a) || r.isBusy(b):
		return protocol.Busy, false
	case len(r.Games) >= protocol.MaxRoomGames:
		return protocol.RoomFull, false
	}
	return protocol.Done, false
}

func (c change) challenge() protocol.Reason {
	own, other := c.own.ID, c.q.Member
	if reason, playing := c.mayPlay(own, other); reason != protocol.Done || playing {
		return reason
	}
	switch i := slices.IndexFunc(c.Challenges, func(it challenge) bool { return it.isBetween(own, other) }); {
	case i < 0:
		c.Challenges = slices.DeleteFunc(c.Challenges, func(it challenge) bool { return it.From == own })
		c.Challenges = append(c.Challenges, challenge{own, other, c.now.after(challengeLife)})
	case c.Challenges[i].From == own:
	case c.hadWhiteLast(own, other):
		c.addGame(other, own, c.Terms, c.now)
	default:
		c.addGame(own, other, c.Terms, c.now)
	}
	return protocol.Done
}

// hadWhiteLast reports whether a member had White in their last game against another.
func (r *Room) hadWhiteLast(member, other int) bool {
	for _, g := range slices.Backward(r.Games) {
		if g.has(member) && g.has(other) {
			return g.White == member
		}
	}
	return false
}

func (c change) decline() protocol.Reason {
	c.Challenges = slices.DeleteFunc(c.Challenges, func(it challenge) bool { return it.isBetween(c.own.ID, c.q.Member) })
	return protocol.Done
}

func (c change) pair() protocol.Reason {
	reason, playing := c.mayPlay(c.q.Member, c.q.Other)
	if reason == protocol.Done && !playing {
		c.addGame(c.q.Member, c.q.Other, c.Terms, c.now)
	}
	return reason
}

// dropChallenges drops those that have expired, or can no longer be accepted.
func (r *Room) dropChallenges(now Now) {
	r.Challenges = slices.DeleteFunc(r.Challenges, func(c challenge) bool {
		reason, playing := r.mayPlay(c.From, c.To)
		return now.Uptime >= c.Until || reason != protocol.Done || playing
	})
}
