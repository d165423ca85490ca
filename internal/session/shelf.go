package session

import "example.com/morris"

// A Shelf is what a device keeps: the game in progress, the one that it replaced,
// and whose turn it is to have White. The zero Shelf is bare: begin with
// [Shelf.Start] or [Shelf.Resume], or use [Load].
type Shelf struct {
	current  kept
	replaced kept // without a Session if there is none

	// nextColor is the player's in the next game against a single opponent.
	nextColor morris.Color
}

// A kept game remembers how its colours were dealt, for Restart.
type kept struct {
	*Session
	side Side
}

// A Side says which colour the person here takes in a new game.
type Side string

// The sides to choose from.
const (
	Alternate   Side = "alternate" // White first, and the other colour in every new game
	AlwaysWhite Side = "white"
	AlwaysBlack Side = "black"
)

// Values lists the sides.
func (Side) Values() []Side { return []Side{Alternate, AlwaysWhite, AlwaysBlack} }

// color returns the player's colour, given the one that alternating would give.
func (s Side) color(alternating morris.Color) morris.Color {
	switch s {
	case AlwaysWhite:
		return morris.White
	case AlwaysBlack:
		return morris.Black
	default:
		return alternating
	}
}

// Current returns the game in progress.
func (sh *Shelf) Current() *Session { return sh.current.Session }

// Replaced returns the game that Restore would bring back, or nil.
func (sh *Shelf) Replaced() *Session { return sh.replaced.Session }

// Side returns how the colours of the game in progress were dealt.
func (sh *Shelf) Side() Side { return sh.current.side }

// Start begins a new game on an empty board.
func (sh *Shelf) Start(rules morris.Rules, opponent Seat, side Side) {
	sh.put(kept{New(morris.NewGame(rules.Start()), Facing(side.color(sh.nextColor), opponent)), side})
}

// Restart begins a new game like the one in progress.
func (sh *Shelf) Restart() {
	sh.Start(sh.current.game.Rules(), sh.current.seats.Opponent(), sh.current.side)
}

// Resume plays on from a copy of game, under its rules. With [Alternate], the
// player takes the side to move.
func (sh *Shelf) Resume(game *morris.Game, opponent Seat, side Side) {
	sh.put(kept{New(game, Facing(side.color(game.Position().Turn()), opponent)), side})
}

// Restore brings back the replaced game, if there is one. The game in progress
// takes its place.
func (sh *Shelf) Restore() {
	if back := sh.replaced; back.Session != nil {
		sh.replaced = kept{}
		sh.put(back)
	}
}

// put makes k the game in progress. A game in which no person has moved is not
// kept, so that a second tap on Restart does not lose the real one.
func (sh *Shelf) put(k kept) {
	if sh.current.Session != nil && sh.current.begun() {
		sh.replaced = sh.current
	}
	sh.current = k
	if you, ok := k.seats.You(); ok {
		sh.nextColor = you.Opponent()
	}
}
