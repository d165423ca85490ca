// Package cause says why a line of play wins, and why a move was wrong, in terms that
// a player can check on the board. Every cause is a fact about the positions and the
// line. Finding a line that is worth explaining is up to the caller.
package cause

import (
	"slices"

	"example.com/morris"
)

// An Idea is one of the things that decide games. Its value is the code that morris review
// prints and the page translates.
type Idea string

// The ideas. docs/coach.md gives each one's condition. The first are about a wrong
// move itself, and the rest about the line that wins.
const (
	DrawLimit      Idea = "drawLimit"
	ResetsCount    Idea = "resetsCount"
	FourthStone    Idea = "fourthStone"
	WrongStone     Idea = "wrongStone"
	LeavesGuard    Idea = "leavesGuard"
	OpensTooSoon   Idea = "opensTooSoon"
	MissesMill     Idea = "missesMill"
	Unblocked      Idea = "unblocked"
	NeedsCounter   Idea = "needsCounter"
	FreesMill      Idea = "freesMill"
	WrongMill      Idea = "wrongMill"
	MissesCrossing Idea = "missesCrossing"
	Cramped        Idea = "cramped"

	Blockade    Idea = "blockade"
	RunningMill Idea = "runningMill"
	FlyingFork  Idea = "flyingFork"
	GuardPulled Idea = "guardPulled"
	TwoThreats  Idea = "twoThreats"
	PlacesLast  Idea = "placesLast"
	GivesWay    Idea = "givesWay"
	Reopens     Idea = "reopens"
	LocksMill   Idea = "locksMill"
	Squeeze     Idea = "squeeze"
	Exchange    Idea = "exchange"
	OutOfReach  Idea = "outOfReach"

	// None stands in where no cause was found: the line must speak for itself.
	None Idea = "line"
)

// A Cause is an idea, with what it is about.
type Cause struct {
	Idea   Idea
	Side   morris.Color // the subject of its sentence
	Mill   Place        // of the mill that the sentence names, if any
	Points morris.Set   // those to mark on the board
	OfMove bool         // it lies in a wrong move itself, and not in the line
}

// An entry defines an idea. Its test is given a [slip] or a [story], and says
// whether the idea is true of it.
type entry[Of any] struct {
	idea    Idea
	test    func(Of) (Cause, bool)
	english string // {side} and {mill} stand for those of the cause
}

func first[Of any](entries []entry[Of], of Of) Cause {
	for _, i := range entries {
		if c, ok := i.test(of); ok {
			c.Idea = i.idea
			return c
		}
	}
	return Cause{Idea: None}
}

func ideasOf[Of any](entries []entry[Of]) (all []Idea) {
	for _, i := range entries {
		all = append(all, i.idea)
	}
	return all
}

// Values lists the ideas, the most telling first and [None] last.
func (Idea) Values() []Idea {
	return slices.Concat(ideasOf(slipIdeas()), ideasOf(storyIdeas()), []Idea{None})
}

// A Place says on which side of the board a mill lies. A few share each name, and
// the marks tell them apart.
type Place string

// The places.
const (
	Nowhere Place = ""
	Left    Place = "left"
	Right   Place = "right"
	Top     Place = "top"
	Bottom  Place = "bottom"
)

// Values lists the places.
func (Place) Values() []Place { return []Place{Nowhere, Left, Right, Top, Bottom} }

// placeOf goes by the way from the middle of the board to that of the mill.
func placeOf(board *morris.Board, mill morris.Set) Place {
	var right, up int
	for point := range mill.All() {
		file, rank := board.Coordinates(point)
		right, up = right+file-board.Size()/2, up+rank-board.Size()/2
	}
	switch {
	case up > max(right, -right):
		return Top
	case -up > max(right, -right):
		return Bottom
	case right > 0:
		return Right
	default:
		return Left
	}
}
