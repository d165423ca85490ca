package referee

import (
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

// How long a player may keep their opponent waiting while they are away.
const (
	// With a clock it is a share of the base time, but long enough for a phone to find its network again.
	absenceShare    = 5
	shortestAbsence = time.Minute

	// A game with no clock may be played over many days.
	untimedAbsence = protocol.LeisureDays * 24 * time.Hour
)

// Presence says which players have a game in sight.
type Presence struct {
	Here [2]bool
	Left [2]int64 // the uptime since which an absent player is known to have been away
}

// claimIn returns the milliseconds until a player may end the game, if their opponent is to
// move and is away.
func (g *Game) claimIn(who morris.Color, present Presence, now Now) (millis int, ok bool) {
	absent := who.Opponent()
	if g.Stage() != protocol.Playing || g.session.Position().Turn() != absent || present.Here[absent] || g.Host.Round > 0 {
		return 0, false
	}
	if _, limited := g.startIn(now); limited {
		return 0, false
	}
	if g.State.Clock == nil {
		return now.Until(g.Since + untimedAbsence.Milliseconds()), true
	}
	start, _ := session.NewClock(g.State.Clock.Control) // It was checked when the game was read.
	return now.Until(max(g.Since, present.Left[absent]) + max(int64(start.White/absenceShare), shortestAbsence.Milliseconds())), true
}

// claim wins the game for a player who has waited long enough. One that a side never began
// is called off instead, since its host may have left long before the guest came.
func (g *Game) claim(who morris.Color, present Presence, now Now) (*Game, protocol.Reason) {
	wait, ok := g.claimIn(who, present, now)
	switch {
	case g.Abandoned && who != g.session.Position().Turn():
		return g, protocol.Done
	case g.session.Over():
		return g, protocol.Reason(session.GameOver)
	case !ok || wait > 0:
		return g, protocol.TooSoon
	}
	next := g.successor(now)
	if g.session.Game().Len() < len(g.Seats) {
		next.Cancelled = true
	} else {
		play := g.session.Clone()
		_ = play.SetClock(g.clockAt(now)) // It is valid, as the stored one is.
		play.Apply(who.Opponent(), session.Action{Verb: session.Resign})
		next = g.withSession(play, now)
	}
	next.Abandoned = true
	return next, protocol.Done
}
