package referee

import (
	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

const notAllowed = protocol.Reason(session.NotAllowed)

// Do returns the game after a request from the holder of a key, or g itself if nothing
// changes. A request that was carried out before is done, and changes nothing. Time may
// have ended the game, even though the request is refused.
//
// The Code of a GetCode must be one that the caller has chosen.
func (g *Game) Do(key Key, r *protocol.Request, present Presence, now Now) (*Game, protocol.Reason) {
	g = g.CheckTimeout(now)
	who, seated := g.Seat(key)
	switch {
	case r.Type == protocol.Join && seated:
		return g, protocol.Done
	case r.Type == protocol.Join && r.Pass != "":
		return g.redeem(key, r.Pass, now)
	case r.Type == protocol.Join:
		return g.join(key, r.Name, now)
	case !seated:
		return g, protocol.NoSeat
	case g.Host.forbids(r):
		return g, notAllowed
	case r.Type == protocol.Act:
		return g.act(who, r, now)
	case r.Type == protocol.Claim:
		return g.claim(who, present, now)
	}
	next := g.successor(now)
	switch {
	case r.Type == protocol.Carry:
		next.Seats[who].Pass = newTicket(string(KeyOf(r.Pass)), now)
	case r.Type == protocol.GetCode && g.NeedsCode(key, now):
		next.Code = newTicket(r.Code, now)
	case r.Type == protocol.Cancel && g.Stage() == protocol.Invited:
		next.Cancelled, next.Code = true, ticket{}
	case r.Type == protocol.GetCode, r.Type == protocol.Cancel && g.Cancelled:
		next = g
	default:
		return g, notAllowed
	}
	return next, protocol.Done
}

// act accepts an action only from a player who has seen their own last action, the board as it is,
// and any offer that they accept. So no action counts twice, however late a copy of it arrives.
func (g *Game) act(who morris.Color, r *protocol.Request, now Now) (*Game, protocol.Reason) {
	switch s := g.Seats[who]; {
	case r.ID == s.Acted && r.At < s.ActedAt:
		return g, protocol.Done
	case r.At < s.ActedAt, r.At > g.Seq, r.At < g.Moved && r.Verb != session.Resign,
		r.Verb == session.Accept && r.At < g.Seats[who.Opponent()].ActedAt:
		return g, protocol.Stale
	case g.Stage() == protocol.Invited, g.Cancelled:
		return g, notAllowed
	case r.Verb == session.Play && g.session.Game().Len() >= protocol.MaxMoves && !g.session.Over():
		return g, protocol.TooManyMoves
	}
	move, err := session.MoveOf(g.session.Game().Rules().Variant, r.From, r.To, r.Take)
	if err != nil {
		return g, protocol.Reason(session.OffBoard)
	}
	play := g.session.Clone()
	if r.Verb == session.Play && who == play.Position().Turn() {
		if play.Spend(g.spent(r.Left, now)); play.Over() && !g.session.Over() {
			return g.withSession(play, now), protocol.Reason(session.GameOver)
		}
	} else {
		_ = play.SetClock(g.clockAt(now)) // It is valid, as the stored one is.
	}
	if refusal := play.Apply(who, session.Action{Verb: r.Verb, Move: move}); refusal != session.Accepted {
		return g, protocol.Reason(refusal)
	}
	next := g.withSession(play, now)
	next.Seats[who].Acted, next.Seats[who].ActedAt = r.ID, next.Seq
	return next, protocol.Done
}
