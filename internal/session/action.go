package session

import (
	"errors"
	"slices"

	"example.com/morris"
)

// An Action is something that a player does.
type Action struct {
	Verb Verb
	Move morris.Move // for Play
}

// A Verb is a kind of action.
type Verb string

// The kinds of action.
const (
	// Play makes the parts of a move that it has: the step, the capture or both.
	// A person's step that closes a mill waits for its capture.
	Play Verb = "play"

	// Undo goes back to before the last move that a person made or began. A
	// resignation or an agreed draw counts as a move.
	Undo Verb = "undo"

	// Redo plays again what the last Undo took back.
	Redo Verb = "redo"

	// Resign gives the game up.
	Resign Verb = "resign"

	// OfferDraw offers a draw, or accepts the other side's offer. An offer lapses
	// with any other action.
	OfferDraw Verb = "offerDraw"
)

// Values lists the kinds of action.
func (Verb) Values() []Verb { return []Verb{Play, Undo, Redo, Resign, OfferDraw} }

// Apply has the player of a colour take an action. A refusal changes nothing.
func (s *Session) Apply(who morris.Color, a Action) Refusal {
	if refusal := s.may(who, a.Verb); refusal != Accepted {
		return refusal
	}
	switch a.Verb {
	case Play:
		if refusal := s.try(a.Move); refusal != Accepted {
			return refusal
		}
	case Undo:
		s.undo()
	case Redo:
		s.redo()
	case Resign:
		s.concede(morris.WinFor(who.Opponent()))
	case OfferDraw:
		if s.offersDraw[who] = true; !s.offersDraw[who.Opponent()] {
			return Accepted
		}
		s.concede(morris.Draw)
	default:
		return NotAllowed
	}
	s.offersDraw = [2]bool{}
	return Accepted
}

// may says whether a player may take a kind of action now.
func (s *Session) may(who morris.Color, verb Verb) Refusal {
	switch {
	case who > morris.Black:
		return NotAllowed
	case verb == Undo || verb == Redo:
		if s.seats[who].Kind != Here || verb == Undo && !s.canUndo() || verb == Redo && !s.canRedo() {
			return NotAllowed
		}
	case s.Over():
		return GameOver
	case verb == Play && who != s.Position().Turn():
		return NotYourTurn
	}
	return Accepted
}

func (s *Session) try(m morris.Move) Refusal {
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
	if errors.Is(err, morris.ErrMustTake) && !taking && s.mover() != Computer {
		s.pending, s.undone = m, nil
		return Accepted
	}
	return refusalFor(err, s.Position(), m)
}

// play makes a whole move. Any move but the one just undone forgets the rest.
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
	s.conceded, s.pending, s.undone = result, morris.Move{}, nil
}

func (s *Session) undo() {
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

// private reports whether the game is no one else's: a person here plays it, and
// no one who would have to agree to a move's being taken back.
func (s *Session) private() bool {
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

func (s *Session) canUndo() bool { return s.private() && s.begun() }

func (s *Session) canRedo() bool { return s.private() && len(s.undone) > 0 }
