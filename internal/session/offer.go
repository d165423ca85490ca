package session

import "example.com/morris"

// An Offer is what one side has proposed since the board last changed.
type Offer string

// The offers.
const (
	NoOffer       Offer = ""
	DrawOffer     Offer = "draw"
	TakebackOffer Offer = "takeback"
	RematchOffer  Offer = "rematch"

	// Declined replaces an offer that was declined. That side can make no other until the
	// board changes, so nobody can be pestered.
	Declined Offer = "declined"
)

// Values lists the offers.
func (Offer) Values() []Offer {
	return []Offer{NoOffer, DrawOffer, TakebackOffer, RematchOffer, Declined}
}

func (o Offer) isOpen() bool { return o != NoOffer && o != Declined }

// RematchAgreed reports whether both sides want another game. Starting it is up to
// whoever drives the session.
func (s *Session) RematchAgreed() bool { return s.offers == [2]Offer{RematchOffer, RematchOffer} }

// offer makes an offer. A draw or a rematch that both sides offer is agreed.
func (s *Session) offer(who morris.Color, o Offer) Refusal {
	switch {
	case s.offers[who] == o:
	case o != TakebackOffer && s.offers[who.Opponent()] == o:
		s.accept(who)
	case s.offers[who] != NoOffer:
		return NotAllowed
	default:
		s.offers[who] = o
	}
	return Accepted
}

// accept carries out the open offer of who's opponent.
func (s *Session) accept(who morris.Color) {
	switch asker := who.Opponent(); s.offers[asker] {
	case DrawOffer:
		s.concede(morris.Draw)
	case TakebackOffer:
		s.takeBack(asker)
	default:
		s.offers[who] = RematchOffer
	}
}

// hasMoved reports whether a side has made or begun a move.
func (s *Session) hasMoved(who morris.Color) bool {
	if _, taking := s.Pending(); who == s.Position().Turn() {
		return taking || s.game.Len() > 1
	}
	return s.game.Len() > 0
}

// takeBack goes back to before the last move that a side made or began. The clocks stay.
func (s *Session) takeBack(who morris.Color) {
	if _, taking := s.Pending(); !taking || who != s.Position().Turn() {
		for s.game.Undo(); s.Position().Turn() != who; {
			s.game.Undo()
		}
	}
	s.pending, s.offers = morris.Move{}, [2]Offer{}
}
