package session

import "example.com/morris"

// A Shelf holds the game in progress, the one that it replaced, and whose turn it
// is to have White. Whoever drives it keeps older games elsewhere, by their ID.
// The zero Shelf is bare: begin with [Shelf.Start], or use [Load].
type Shelf struct {
	current  *Kept
	replaced *Kept // nil if there is none

	// nextColor is the player's in the next game against a single opponent.
	nextColor morris.Color
}

// A Kept game is a session with what a device remembers about it.
type Kept struct {
	*Session

	// ID tells it from every other game. It is one word, and is empty in a game
	// from a save of version 1.
	ID string

	Side     Side // how its colours were dealt, for a game like it
	Helped   bool // a move was taken back, or a verdict on it shown
	Practice bool // its result says nothing about the opponent, or it has had one already
	Serious  bool // it is played without Undo and Hint
}

// RefusesHelp reports whether the game is serious, and has not ended.
func (k *Kept) RefusesHelp() bool { return k.Serious && !k.Over() }

// Apply is [Session.Apply], which also notes an Undo as help. A serious game allows
// one only after its end, and is then serious no more.
func (k *Kept) Apply(who morris.Color, a Action) Refusal {
	if a.Verb == Undo && k.RefusesHelp() {
		return NotAllowed
	}
	refusal := k.Session.Apply(who, a)
	if a.Verb == Undo && refusal == Accepted {
		k.Helped, k.Serious = true, false
	}
	return refusal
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
func (sh *Shelf) Current() *Kept { return sh.current }

// Games returns the game in progress, and then any that Restore would bring back.
func (sh *Shelf) Games() []*Kept {
	if sh.replaced == nil {
		return []*Kept{sh.current}
	}
	return []*Kept{sh.current, sh.replaced}
}

// Start begins a new game on an empty board.
func (sh *Shelf) Start(id string, rules morris.Rules, opponent Seat, side Side) {
	sh.Put(&Kept{Session: New(morris.NewGame(rules.Start()), Facing(side.color(sh.nextColor), opponent)), ID: id, Side: side})
}

// Practise plays on from a copy of game, under its rules.
func (sh *Shelf) Practise(id string, game *morris.Game, seats Seats) {
	sh.Put(&Kept{Session: New(game, seats), ID: id, Side: Alternate, Practice: true})
}

// Reopen goes on with a game that was kept elsewhere. If it is still on the shelf,
// the shelf's copy is the later one.
func (sh *Shelf) Reopen(k *Kept) {
	switch {
	case sh.current != nil && sh.current.ID == k.ID:
	case sh.replaced != nil && sh.replaced.ID == k.ID:
		sh.Restore()
	default:
		k.replayIfBare()
		sh.Put(k)
	}
}

// Restore brings back the replaced game, if there is one. The game in progress
// takes its place.
func (sh *Shelf) Restore() {
	if back := sh.replaced; back != nil {
		back.replayIfBare()
		if sh.Put(back); sh.replaced == back {
			sh.replaced = nil
		}
	}
}

// replayIfBare redoes a game that was taken back to its start, which would
// otherwise come back looking like a new one.
func (k *Kept) replayIfBare() {
	if !k.begun() {
		k.game, k.undone = k.Line(), nil
	}
}

// Put makes k the game in progress. An untouched game is let go, so that a second
// tap on Restart does not push the real one off the shelf.
func (sh *Shelf) Put(k *Kept) {
	if sh.current != nil && sh.WorthKeeping(sh.current) {
		sh.replaced = sh.current
	}
	sh.current = k
	if you, ok := k.seats.You(); ok {
		sh.nextColor = you.Opponent()
	}
}
