// Package session runs a game between two seats: whose turn it is, the capture
// still to be chosen, undo, offers, clocks and the save.
//
// A [Session] is a plain state machine. It changes only when a colour takes an
// [Action] or spends time, and it neither thinks nor waits: whoever drives it asks
// a computer or a distant player for their action, and says how long they took. A
// front end draws the [View], which carries codes and never sentences.
//
// A person makes a move that closes a mill in two parts. The first, which places or moves
// the stone, is called a step. It is pending until they choose the stone to take.
package session

import (
	"slices"

	"example.com/morris"
)

// A Session is one game with its players.
type Session struct {
	seats Seats
	game  *morris.Game

	// pending is a step that has closed a mill and waits for its capture.
	pending morris.Move

	// undone holds the moves that Redo would play, the next one first.
	undone []morris.Move

	offers [2]Offer

	// conceded is the result of a resignation, an agreed draw or a loss on time.
	conceded morris.Result

	clock Clock // zero in a game without one
}

// New returns a session that goes on with a copy of game.
func New(game *morris.Game, seats Seats) *Session { return NewAt(game, game.Len(), seats) }

// NewAt returns a session in which the first n moves of game have been played,
// and the rest are there for Redo.
func NewAt(game *morris.Game, n int, seats Seats) *Session {
	return &Session{seats: seats, game: game.Until(n), undone: game.Moves()[n:]}
}

// Clone returns an independent copy of s.
func (s *Session) Clone() *Session {
	clone := *s
	clone.game, clone.undone = s.game.Until(s.game.Len()), slices.Clone(s.undone)
	return &clone
}

// Seats returns who plays.
func (s *Session) Seats() Seats { return s.seats }

// Game returns the whole moves so far. The caller must not change it.
func (s *Session) Game() *morris.Game { return s.game }

// Line returns a copy of the game, with the moves that Redo would play.
func (s *Session) Line() *morris.Game {
	line := s.game.Until(s.game.Len())
	for _, m := range s.undone {
		_ = line.Play(m) // Each was legal when it was taken back.
	}
	return line
}

// Position returns the position before any pending step.
func (s *Session) Position() morris.Position { return s.game.Position() }

// Pending returns the step that has closed a mill and waits for its capture.
func (s *Session) Pending() (step morris.Move, ok bool) {
	return s.pending, s.pending != morris.Move{}
}

// Allows reports whether a legal move agrees with the pending step, if there is one.
func (s *Session) Allows(m morris.Move) bool {
	step, taking := s.Pending()
	return !taking || m.From == step.From && m.To == step.To
}

// Result returns the result, by the rules, by consent or on time.
func (s *Session) Result() morris.Result {
	if s.conceded != morris.Unfinished {
		return s.conceded
	}
	return s.game.Outcome().Result
}

// Over reports whether the game has ended.
func (s *Session) Over() bool { return s.Result() != morris.Unfinished }

// mover returns the kind of player who is to move.
func (s *Session) mover() SeatKind { return s.seats[s.Position().Turn()].Kind }

// waiting reports whether a computer or a player elsewhere is to move.
func (s *Session) waiting() bool { return !s.Over() && s.mover() != Here }
