package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/session"
)

type (
	// A liveInput is a live game as its server last told it, and what the player has
	// done on the board since.
	liveInput struct {
		State session.State
		You   *morris.Color // nil for a watcher
		Tried []timedMove
	}

	// A timedMove is all or part of a move, and the milliseconds that its player had left.
	timedMove struct {
		From, To, Take string
		Left           int
	}

	// A liveView shows the game as it will be once the server agrees.
	liveView struct {
		View    view
		Game    listing
		Refusal session.Refusal // of the first move that was refused
		CanAsk  bool            // for a takeback
	}
)

func viewLive(in liveInput) (v liveView, err error) {
	elsewhere := session.Seat{Kind: session.Elsewhere}
	seats, you := session.Seats{elsewhere, elsewhere}, morris.White
	if in.You != nil {
		seats, you = session.Facing(*in.You, elsewhere), *in.You
	}
	s, err := session.Resume(in.State, seats)
	if err != nil {
		return v, err
	}
	for _, tried := range in.Tried {
		m, err := session.MoveOf(s.Game().Rules().Variant, tried.From, tried.To, tried.Take)
		if err != nil {
			return v, err
		}
		if c := s.Clock(); c != nil && you == s.Position().Turn() {
			s.Spend(*c.Left(you) - tried.Left)
		}
		if v.Refusal = s.Apply(you, session.Action{Verb: session.Play, Move: m}); v.Refusal != session.Accepted {
			break
		}
	}
	recent := scratchGames(s)
	v.View, v.Game, v.CanAsk = viewOf(recent), listingOf(recent.Current()), s.May(you, session.OfferTakeback) == session.Accepted
	return v, nil
}
