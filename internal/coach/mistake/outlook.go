package mistake

import (
	"fmt"

	"example.com/morris"
)

// A Measure is what an [Outlook] counts.
type Measure string

// The measures.
const (
	NoMeasure Measure = ""          // the outlook only pictures the merit and the cause
	Stones    Measure = "stones"    // those that the player has won and lost
	Crossings Measure = "crossings" // those that each side holds
	OwnRoom   Measure = "ownRoom"   // the player's slides
	TheirRoom Measure = "theirRoom" // the opponent's slides
)

// Values lists the measures.
func (Measure) Values() []Measure {
	return []Measure{NoMeasure, Stones, Crossings, OwnRoom, TheirRoom}
}

// An Outlook shows each of the two moves at a moment when what is said of it can be seen. If it has
// a measure, that is the same moment of both lines.
type Outlook struct {
	Measure        Measure
	Side           morris.Color // the one that its sentences name
	Better, Played Prospect
}

// Moves returns how far the longer of its two lines goes.
func (o Outlook) Moves() int { return max(o.Better.Moves, o.Played.Moves) }

func (o Outlook) isFound() bool { return o.Measure != NoMeasure }

func (o Outlook) isOfRoom() bool { return o.isFound() && o.Measure != Stones }

// A Prospect is one line's half of an [Outlook].
type Prospect struct {
	Moves int  // of the line, after the move itself; it has fewer only if it ends the game
	Told  bool // it needs a sentence, since no other says as much

	// For and Against are the stones that the player has won and lost, from the move itself
	// onwards, or else the crossings that the player and the opponent hold.
	For, Against int

	// HemmedIn says that the slides are too few.
	HemmedIn bool

	// These are to be marked. The slides are those that a sentence counts.
	Mills, Points morris.Set
	Slides        []morris.Move
}

// English returns a sentence about each line, or "" for one that is not told.
func (o Outlook) English() (better, played string) {
	sentence := func(p Prospect, verb string) string {
		clause := p.ways() + " to slide"
		switch {
		case !p.Told:
			return ""
		case o.Measure == Stones:
			clause = p.stones(verb)
		case o.Measure == Crossings:
			clause = fmt.Sprintf("holds %d of the crossings, and the other side %d", p.For, p.Against)
		}
		return fmt.Sprintf("Played out, %s %s.", name(o.Side), clause)
	}
	return sentence(o.Better, "loses"), sentence(o.Played, "takes")
}

// stones takes the verb for a line in which nothing is taken.
func (p Prospect) stones(verb string) string {
	count := func(n int) string {
		if n == 1 {
			return "a stone"
		}
		return fmt.Sprint(n, " stones")
	}
	switch {
	case p.For > 0 && p.Against > 0:
		return fmt.Sprintf("takes %s and loses %d", count(p.For), p.Against)
	case p.For > 0:
		return "takes " + count(p.For)
	case p.Against > 0:
		return "loses " + count(p.Against)
	}
	return verb + " no stone"
}

func (p Prospect) ways() string {
	switch n := len(p.Slides); {
	case !p.HemmedIn:
		return fmt.Sprintf("has %d ways", n)
	case n == 0:
		return "has no way"
	case n == 1:
		return "has only one way"
	default:
		return fmt.Sprintf("has only %d ways", n)
	}
}
