package session

import "example.com/morris"

// A Seat says who plays one colour.
type Seat struct {
	Kind SeatKind

	// Computer is a computer's name. It means nothing to this package.
	Computer string
}

// A SeatKind is a kind of player.
type SeatKind string

// The kinds of player.
const (
	Here      SeatKind = "here"      // a person at this device
	Computer  SeatKind = "computer"  // a program
	Elsewhere SeatKind = "elsewhere" // a person at another device
)

// Values lists the kinds of player.
func (SeatKind) Values() []SeatKind { return []SeatKind{Here, Computer, Elsewhere} }

// Seats are a game's two seats, indexed by [morris.Color].
type Seats [2]Seat

// Facing returns the seats of a person here, who has the colour you, and of an
// opponent.
func Facing(you morris.Color, opponent Seat) (seats Seats) {
	seats[you], seats[you.Opponent()] = Seat{Kind: Here}, opponent
	return seats
}

// You returns the colour of the person here, if there is exactly one.
func (s Seats) You() (c morris.Color, ok bool) {
	white, black := s[morris.White].Kind == Here, s[morris.Black].Kind == Here
	if black && !white {
		c = morris.Black
	}
	return c, white != black
}

// Opponent returns the seat across from [Seats.You], or else Black's.
func (s Seats) Opponent() Seat {
	you, _ := s.You()
	return s[you.Opponent()]
}
