package referee

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/tournament"
	"example.com/morris/internal/session"
)

// A Host is the room that a game belongs to. The zero Host is none.
type Host struct {
	Room  string `json:"room"`
	Seq   int    `json:"seq"`            // of the room, when the game last obeyed it
	Round int    `json:"round,omitzero"` // 0 outside a tournament
	Ruled bool   `json:"ruled,omitzero"` // its organiser ended the game
}

// forbids reports whether a request would go behind the room's back. In a tournament a move stands,
// and only the clock or the organiser ends the game of a player who is away.
func (h Host) forbids(r *protocol.Request) bool {
	switch {
	case h.Room == "":
		return false
	case r.Type == protocol.Act:
		return r.Verb == session.OfferRematch || r.Verb == session.OfferTakeback && h.Round > 0
	}
	return r.Type == protocol.Carry || r.Type == protocol.Claim && h.Round > 0
}

// An Arrangement is all that a room says of one of its games.
type Arrangement struct {
	ID           string
	Host         Host
	Rules, Clock string

	Names  [2]string
	Keys   [2][]Key
	Result tournament.Result // Running, unless the room has ended the game
}

// Begin returns the game before its first move.
func (a Arrangement) Begin(now Now) (*Game, error) {
	g, err := begin(a.ID, [2]seat{}, a.Rules, a.Clock, now)
	if err != nil {
		return nil, err
	}
	g.Version, g.Host = arrangedVersion, Host{Room: a.Host.Room, Round: a.Host.Round}
	return g.Obey(a, now)
}

// Obey returns the game with the names and seats that its room gives, and ended if the room says
// so. A game that was played to its end keeps its seats and its result, whatever the room counts it
// as. Obey returns g itself if that has obeyed as late an arrangement.
func (g *Game) Obey(a Arrangement, now Now) (*Game, error) {
	if a.Host.Seq <= g.Host.Seq {
		return g, nil
	}
	next := g.successor(now)
	next.Host.Seq = a.Host.Seq
	for c := range next.Seats {
		next.Seats[c].Name = a.Names[c]
		if len(a.Keys[c]) > 0 && g.Unfinished() {
			next.Seats[c].Keys = slices.Clone(a.Keys[c])
		}
	}
	if a.Result == tournament.Running || !g.Unfinished() && !g.Host.Ruled {
		return next, nil
	}
	next.Host.Ruled, next.Moved, next.Since = a.Host.Ruled, next.Seq, now.Uptime
	next.State.Clock, next.State.Offers, next.State.Step = g.clockAt(now), session.Offers{}, ""
	next.State.Conceded, next.Cancelled = string(a.Result), a.Result == tournament.Void
	if next.Cancelled {
		next.State.Conceded = morris.Unfinished.String()
	}
	return resume(next)
}
