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
	Mill   morris.Set   // the mill that the sentence names, if any
	Points morris.Set   // those to mark on the board, the mill's among them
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
