// Package purpose says what a quiet move is good for, where package effect finds nothing. Like
// an effect, a purpose is a fact about the position that a player can check on the board.
package purpose

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// A Purpose is one thing that a quiet move does. Its value is the code that the page translates.
type Purpose string

// The purposes, of which a move has the first that is true.
const (
	StopsFork     Purpose = "stopsFork"     // the opponent could have made two threats at once, and now cannot
	PreparesFork  Purpose = "preparesFork"  // the mover could make two threats at once next, and could not before
	TakesCrossing Purpose = "takesCrossing" // a stone slides or flies onto a crossing, from a point that is none
	TakesRoom     Purpose = "takesRoom"     // the opponent has fewer slides than before
	GainsRoom     Purpose = "gainsRoom"     // a slide leaves the mover more slides than before
	FreeLines     Purpose = "freeLines"     // no opposing stone is on any line through the stone that was placed
	SpoilsLine    Purpose = "spoilsLine"    // the stone enters a line in which the opponent alone had a stone
	Waits         Purpose = "waits"         // the opponent has no mill to close that was not there before
	None          Purpose = ""
)

// Values lists the purposes, in the order in which they are tried.
func (Purpose) Values() []Purpose {
	return []Purpose{StopsFork, PreparesFork, TakesCrossing, TakesRoom, GainsRoom, FreeLines, SpoilsLine, Waits, None}
}

// Of returns the purpose of a legal move.
func Of(p morris.Position, m morris.Move) Purpose {
	board, after, us, them := p.Board(), p.After(m), p.Turn(), p.Turn().Opponent()
	placed := m.From == morris.NoPoint
	lines := board.MillsThrough(m.To, board.Points())
	theirs := func(line morris.Set) bool { return line&p.Stones(them) != 0 }
	onlyTheirs := func(line morris.Set) bool { return theirs(line) && line&p.Stones(us) == 0 }
	switch {
	case canFork(p, them) && !canFork(after, them):
		return StopsFork
	case canFork(after, us) && !canFork(p, us):
		return PreparesFork
	case !placed && pattern.Crossing(board, m.To) && !pattern.Crossing(board, m.From):
		return TakesCrossing
	case !after.Flies(them) && pattern.Mobility(after, them) < pattern.Mobility(p, them):
		return TakesRoom
	case !placed && !p.Flies(us) && pattern.Mobility(after, us) > pattern.Mobility(p, us):
		return GainsRoom
	case placed && !slices.ContainsFunc(lines, theirs):
		return FreeLines
	case slices.ContainsFunc(lines, onlyTheirs):
		return SpoilsLine
	case after.Threats(them)&^p.Threats(them) == 0:
		return Waits
	default:
		return None
	}
}

// canFork reports whether c could place a stone that makes two new threats, if it were c's turn.
// It needs a second stone in hand to carry one out.
func canFork(p morris.Position, c morris.Color) bool {
	if p.Hand(c) < 2 {
		return false
	}
	for point := range p.Empty().All() {
		threats := p.Board().Closers(p.Stones(c)|point.Set()) & p.Empty() &^ point.Set()
		if (threats &^ p.Threats(c)).Len() >= 2 {
			return true
		}
	}
	return false
}
