package session

import "example.com/morris"

// RecentGames is what a device's save holds: the game in progress, the one that it replaced,
// and the colour that the player has next. Older games are in the page's library, under their
// IDs. The zero value has no game: begin with [RecentGames.Start], or use [Load].
type RecentGames struct {
	current  *SavedGame
	replaced *SavedGame // nil if there is none

	// nextColor is the player's in the next game against a single opponent.
	nextColor morris.Color
}

// A SavedGame is a session with what a device remembers about it.
//
// Its marks decide what it counts for. The page's table of results counts each finished game
// against a computer once, unless it is practice. The ladder and the rating count only games
// that are neither practice nor helped.
type SavedGame struct {
	*Session

	// ID tells it from every other game. It is one word, and is empty in a game
	// from a save of version 1.
	ID string

	Side    Side // how its colours were chosen, for a rematch
	Helped  bool // a move was taken back, or a verdict on it was shown before its end
	Serious bool // it is played without Undo and Hint

	// Practice is set if it goes on from a finished game, a review or the analysis board, or
	// if Master had to move for its opponent.
	Practice bool
}

// RefusesHelp reports whether the game is serious, and has not ended.
func (saved *SavedGame) RefusesHelp() bool { return saved.Serious && !saved.Over() }

// Apply is [Session.Apply], which also notes an Undo as help. A serious game allows
// one only after its end, and then stops being serious.
func (saved *SavedGame) Apply(who morris.Color, a Action) Refusal {
	if a.Verb == Undo && saved.RefusesHelp() {
		return NotAllowed
	}
	refusal := saved.Session.Apply(who, a)
	if a.Verb == Undo && refusal == Accepted {
		saved.Helped, saved.Serious = true, false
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

// Current returns the game in progress.
func (recent *RecentGames) Current() *SavedGame { return recent.current }

// Games returns the game in progress, and then any that Restore would bring back.
func (recent *RecentGames) Games() []*SavedGame {
	if recent.replaced == nil {
		return []*SavedGame{recent.current}
	}
	return []*SavedGame{recent.current, recent.replaced}
}

// Start begins a new game on an empty board.
func (recent *RecentGames) Start(id string, rules morris.Rules, opponent Seat, side Side) {
	you := recent.nextColor
	switch side {
	case AlwaysWhite:
		you = morris.White
	case AlwaysBlack:
		you = morris.Black
	}
	recent.Put(&SavedGame{Session: New(morris.NewGame(rules.Start()), Facing(you, opponent)), ID: id, Side: side})
}

// Practise plays on from a copy of game, under its rules.
func (recent *RecentGames) Practise(id string, game *morris.Game, seats Seats) {
	recent.Put(&SavedGame{Session: New(game, seats), ID: id, Side: Alternate, Practice: true})
}

// Reopen goes on with a game from the library. If it is still one of the recent games, that
// copy is used, as it is the newer one.
func (recent *RecentGames) Reopen(saved *SavedGame) {
	switch {
	case recent.current != nil && recent.current.ID == saved.ID:
	case recent.replaced != nil && recent.replaced.ID == saved.ID:
		recent.Restore()
	default:
		saved.redoIfAtStart()
		recent.Put(saved)
	}
}

// Restore brings back the replaced game, if there is one. The game in progress
// takes its place.
func (recent *RecentGames) Restore() {
	if back := recent.replaced; back != nil {
		back.redoIfAtStart()
		if recent.Put(back); recent.replaced == back {
			recent.replaced = nil
		}
	}
}

// redoIfAtStart redoes a game that was taken back to its start, which would
// otherwise come back looking like a new one.
func (saved *SavedGame) redoIfAtStart() {
	if !saved.begun() {
		saved.game, saved.undone = saved.Line(), nil
	}
}

// Put makes saved the game in progress. An untouched game is dropped, so that a second
// tap on Restart does not push out the game that was really played.
func (recent *RecentGames) Put(saved *SavedGame) {
	if recent.current != nil && recent.WorthKeeping(recent.current) {
		recent.replaced = recent.current
	}
	recent.current = saved
	if you, ok := saved.seats.You(); ok {
		recent.nextColor = you.Opponent()
	}
}
