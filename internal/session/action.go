package session

import (
	"errors"
	"fmt"
	"slices"

	"example.com/morris"
)

// An Action is something that a player does.
type Action struct {
	Verb Verb
	Move morris.Move // for Play
}

// MoveOf returns all or part of a move from the names of its points. An empty name is no point.
func MoveOf(v morris.Variant, from, to, take string) (m morris.Move, err error) {
	var points [3]morris.Point
	for i, name := range [...]string{from, to, take} {
		if name == "" {
			continue
		}
		if points[i], err = v.ParsePoint(name); err != nil {
			return m, fmt.Errorf("bad move: %w", err)
		}
	}
	return morris.Move{From: points[0], To: points[1], Take: points[2]}, nil
}

// A Verb is a kind of action.
type Verb string

// The kinds of action.
const (
	// Play makes the parts of a move that it has: the step, the capture or both.
	// A person's step that closes a mill waits for its capture.
	Play Verb = "play"

	// Undo goes back to before the last move that a person made or began. A
	// resignation or an agreed draw counts as a move. So does a loss on time, and
	// the game then goes on without its clock.
	Undo Verb = "undo"

	// Redo plays again what the last Undo took back.
	Redo Verb = "redo"

	// Resign gives the game up.
	Resign Verb = "resign"

	// OfferDraw offers a draw, or accepts the other side's offer of one. Every
	// offer lapses when the board changes or the game ends.
	OfferDraw Verb = "offerDraw"

	// OfferTakeback asks a player elsewhere for an Undo.
	OfferTakeback Verb = "offerTakeback"

	// OfferRematch asks a player elsewhere for another game, once this one is over.
	OfferRematch Verb = "offerRematch"

	// Accept and Decline answer the offer of a player elsewhere.
	Accept  Verb = "accept"
	Decline Verb = "decline"
)

// Values lists the kinds of action.
func (Verb) Values() []Verb {
	return []Verb{Play, Undo, Redo, Resign, OfferDraw, OfferTakeback, OfferRematch, Accept, Decline}
}

// Apply carries out an action by the player of a colour. A refusal changes nothing.
func (s *Session) Apply(who morris.Color, a Action) Refusal {
	if refusal := s.May(who, a.Verb); refusal != Accepted {
		return refusal
	}
	switch a.Verb {
	case Play:
		if refusal := s.playPart(a.Move); refusal != Accepted {
			return refusal
		}
	case Undo:
		s.undo()
	case Redo:
		s.redo()
	case Resign:
		s.concede(morris.WinFor(who.Opponent()))
	case OfferDraw:
		return s.offer(who, DrawOffer)
	case OfferTakeback:
		return s.offer(who, TakebackOffer)
	case OfferRematch:
		return s.offer(who, RematchOffer)
	case Accept:
		s.accept(who)
		return Accepted
	case Decline:
		s.offers[who.Opponent()] = Declined
		return Accepted
	default:
		return NotAllowed
	}
	s.offers = [2]Offer{}
	return Accepted
}

// May says whether a player may take a kind of action now.
func (s *Session) May(who morris.Color, verb Verb) Refusal {
	if who > morris.Black {
		return NotAllowed
	}
	here, distant := s.seats[who].Kind == Here, s.seats[who.Opponent()].Kind == Elsewhere
	switch {
	case verb == Undo:
		return allowedIf(here && s.canUndo())
	case verb == Redo:
		return allowedIf(here && s.canRedo())
	case verb == Accept || verb == Decline:
		return allowedIf(distant && s.offers[who.Opponent()].isOpen() && !s.RematchAgreed())
	case verb == OfferRematch:
		return allowedIf(distant && s.Over())
	case s.Over():
		return GameOver
	case verb == OfferTakeback:
		return allowedIf(distant && s.hasMoved(who))
	case verb == Play && who != s.Position().Turn():
		return NotYourTurn
	}
	return Accepted
}

func allowedIf(allowed bool) Refusal {
	if allowed {
		return Accepted
	}
	return NotAllowed
}

// playPart plays a step, the capture that is due, or a whole move.
func (s *Session) playPart(m morris.Move) Refusal {
	step, taking := s.Pending()
	switch captureOnly := m.To == morris.NoPoint; {
	case captureOnly && !taking:
		return NoMill
	case captureOnly:
		m.From, m.To = step.From, step.To
	case taking:
		return MustTake
	}
	err := s.play(m)
	if err == nil {
		s.addIncrement()
	}
	if errors.Is(err, morris.ErrMustTake) && !taking && s.mover() != Computer {
		s.pending, s.undone = m, nil
		return Accepted
	}
	return refusalFor(err, s.Position(), m)
}

// play makes a whole move. Unless it is the one just undone, nothing is left to redo.
func (s *Session) play(m morris.Move) error {
	if err := s.game.Play(m); err != nil {
		return err
	}
	s.pending = morris.Move{}
	if len(s.undone) > 0 && s.undone[0] == m {
		s.undone = s.undone[1:]
	} else {
		s.undone = nil
	}
	return nil
}

func (s *Session) concede(result morris.Result) {
	s.conceded, s.pending, s.undone, s.offers = result, morris.Move{}, nil, [2]Offer{}
}

func (s *Session) undo() {
	if s.OutOfTime() {
		s.clock = Clock{}
	}
	if _, taking := s.Pending(); taking || s.conceded != morris.Unfinished {
		s.pending, s.conceded = morris.Move{}, morris.Unfinished
		return
	}
	for {
		m, _ := s.game.Undo()
		if s.undone = slices.Insert(s.undone, 0, m); s.mover() == Here {
			return
		}
	}
}

func (s *Session) redo() {
	for len(s.undone) > 0 && s.play(s.undone[0]) == nil {
		if !s.waiting() {
			return
		}
	}
}

// isLocal reports whether a person here plays, and nobody elsewhere would have to agree to an Undo.
func (s *Session) isLocal() bool {
	white, black := s.seats[morris.White].Kind, s.seats[morris.Black].Kind
	return (white == Here || black == Here) && white != Elsewhere && black != Elsewhere
}

// begun reports whether a person here has done anything.
func (s *Session) begun() bool {
	if _, taking := s.Pending(); taking || s.conceded != morris.Unfinished {
		return true
	}
	return s.game.Len() > 1 || s.game.Len() == 1 && s.seats[s.game.PositionAt(0).Turn()].Kind == Here
}

func (s *Session) canUndo() bool { return s.isLocal() && s.begun() }

func (s *Session) canRedo() bool { return s.isLocal() && len(s.undone) > 0 }
