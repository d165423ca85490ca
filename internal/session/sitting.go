package session

import (
	"errors"
	"slices"

	"example.com/morris"
)

// A sitting is one game with its players.
type sitting struct {
	settings Settings
	you      morris.Color // the person's colour against the computer
	game     *morris.Game

	// pending is a step that has closed a mill and waits for its capture.
	pending morris.Move

	// undone holds the moves that Redo would play, the next one first.
	undone []morris.Move

	// conceded is the result of a resignation or an agreed draw.
	conceded morris.Result
}

// Settings returns the settings of the game in progress.
func (s *sitting) Settings() Settings { return s.settings }

// Game returns the whole moves so far. The caller must not change it.
func (s *sitting) Game() *morris.Game { return s.game }

// Position returns the position before any pending step.
func (s *sitting) Position() morris.Position { return s.game.Position() }

// Pending returns the step that has closed a mill and waits for its capture.
func (s *sitting) Pending() (step morris.Move, ok bool) {
	return s.pending, s.pending != morris.Move{}
}

// Over reports whether the game has ended, by the rules or by consent.
func (s *sitting) Over() bool { return s.conceded != morris.Unfinished || s.Position().Over() }

// Step places a person's stone (from is NoPoint), or slides or flies it. If
// that closes a mill, the move waits for Take. A refusal changes nothing.
func (s *sitting) Step(from, to morris.Point) Refusal {
	if refusal := s.mayStep(); refusal != Accepted {
		return refusal
	}
	step := morris.Move{From: from, To: to}
	err := s.play(step)
	if errors.Is(err, morris.ErrMustTake) {
		s.pending, s.undone = step, nil
		return Accepted
	}
	return refusalFor(err, s.Position(), step)
}

// Take finishes a person's move by taking the stone on a point.
func (s *sitting) Take(point morris.Point) Refusal {
	if refusal := s.mayAct(); refusal != Accepted {
		return refusal
	}
	move, taking := s.Pending()
	if !taking {
		return NoMill
	}
	move.Take = point
	return refusalFor(s.play(move), s.Position(), move)
}

// Try makes the parts of a person's move that m has: its step, its capture or
// both. A refusal of either changes nothing.
func (s *sitting) Try(m morris.Move) Refusal {
	switch {
	case m.To == morris.NoPoint:
		return s.Take(m.Take)
	case m.Take == morris.NoPoint:
		return s.Step(m.From, m.To)
	}
	if refusal := s.mayStep(); refusal != Accepted {
		return refusal
	}
	return refusalFor(s.play(m), s.Position(), m)
}

// Answer plays the computer's move.
func (s *sitting) Answer(m morris.Move) error {
	if !s.waiting() {
		return errors.New("it is not the computer's turn")
	}
	return s.play(m)
}

// Undo goes back to before the last move that a person made or began. A
// resignation or an agreed draw counts as a move.
func (s *sitting) Undo() {
	if !s.canUndo() {
		return
	}
	if _, taking := s.Pending(); taking || s.conceded != morris.Unfinished {
		s.pending, s.conceded = morris.Move{}, morris.Unfinished
		return
	}
	for {
		m, _ := s.game.Undo()
		s.undone = slices.Insert(s.undone, 0, m)
		if s.isPerson(s.Position().Turn()) {
			return
		}
	}
}

// Redo plays again what the last Undo took back.
func (s *sitting) Redo() {
	for len(s.undone) > 0 && s.play(s.undone[0]) == nil {
		if !s.waiting() {
			return
		}
	}
}

// Resign gives the game up: for the person against the computer, and otherwise
// for the side to move.
func (s *sitting) Resign() {
	loser := s.you
	if s.settings.Opponent == TwoPlayers {
		loser = s.Position().Turn()
	}
	s.concede(morris.WinFor(loser.Opponent()))
}

// AgreeDraw ends the game in a draw. The caller has both sides' consent.
func (s *sitting) AgreeDraw() { s.concede(morris.Draw) }

func (s *sitting) concede(result morris.Result) {
	if !s.Over() {
		s.conceded, s.pending, s.undone = result, morris.Move{}, nil
	}
}

// play makes a whole move. Any move but the one just undone forgets the rest.
func (s *sitting) play(m morris.Move) error {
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

func (s *sitting) mayAct() Refusal {
	switch {
	case s.Over():
		return GameOver
	case s.waiting():
		return NotYourTurn
	default:
		return Accepted
	}
}

func (s *sitting) mayStep() Refusal {
	if _, taking := s.Pending(); taking {
		return MustTake
	}
	return s.mayAct()
}

func (s *sitting) isPerson(c morris.Color) bool {
	return s.settings.Opponent == TwoPlayers || c == s.you
}

// waiting reports whether the computer is to move.
func (s *sitting) waiting() bool { return !s.Over() && !s.isPerson(s.Position().Turn()) }

func (s *sitting) canUndo() bool {
	if _, taking := s.Pending(); taking || s.conceded != morris.Unfinished {
		return true
	}
	return s.game.Len() > 1 || s.game.Len() == 1 && s.isPerson(s.game.PositionAt(0).Turn())
}
