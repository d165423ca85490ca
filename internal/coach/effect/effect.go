// Package reason says what a move does, in terms that a player can check on the
// board. Every reason is a fact about the position, found without any search
// beyond the opponent's reply; which move deserves explaining is up to the caller.
package reason

import (
	"slices"

	"example.com/morris"
)

// A Kind is one thing that a move can do. Its value is the code that puzzles
// store and the page translates.
type Kind string

// The kinds. docs/coach.md gives each one's condition.
const (
	Blockades    Kind = "blockades"
	LeavesTwo    Kind = "leavesTwo"
	ReachesLimit Kind = "reachesLimit"
	OnlyMove     Kind = "onlyMove"
	RunningMill  Kind = "runningMill"
	FliesToMill  Kind = "fliesToMill"
	ClosesMill   Kind = "closesMill"
	TakesThreat  Kind = "takesThreat"
	TwoThreats   Kind = "twoThreats"
	BlocksMill   Kind = "blocksMill"
	OpensMill    Kind = "opensMill"
	FlyingThreat Kind = "flyingThreat"
	ForcesMill   Kind = "forcesMill"
	ShutsIn      Kind = "shutsIn"
	Threatens    Kind = "threatens"
	Crossing     Kind = "crossing"

	// Line stands in where nothing simple is true: the expected play must speak
	// for itself.
	Line Kind = "line"
)

// A Reason is something true of a move.
type Reason struct {
	Kind   Kind
	Points morris.Set // those to mark on the board
}

// A fact is a kind of reason. Its test returns the points concerned, or none if
// it is not true of the step.
type fact struct {
	kind    Kind
	test    func(step) morris.Set
	english string
}

// facts lists the kinds, the most telling first.
func facts() []fact {
	return []fact{
		{Blockades, step.blockades, "leaves the opponent without a move"},
		{LeavesTwo, step.leavesTwo, "closes a mill and leaves the opponent two stones"},
		{ReachesLimit, step.reachesLimit, "reaches the draw limit"},
		{OnlyMove, step.onlyMove, "is the only legal move"},
		{RunningMill, step.runningMill, "sets up a running mill"},
		{FliesToMill, step.fliesToMill, "flies in to close a mill"},
		{ClosesMill, step.closesMill, "closes a mill"},
		{TakesThreat, step.takesThreat, "takes a stone that was about to make a mill"},
		{TwoThreats, step.twoThreats, "makes two threats at once"},
		{BlocksMill, step.blocksMill, "blocks a mill"},
		{OpensMill, step.opensMill, "opens a mill that no reply can keep from closing again"},
		{FlyingThreat, step.flyingThreat, "lets a flying stone close a mill next"},
		{ForcesMill, step.forcesMill, "gets a mill next, whatever the reply"},
		{ShutsIn, step.shutsIn, "shuts a stone in"},
		{Threatens, step.threatens, "threatens to close a mill"},
		{Crossing, step.crossing, "takes a point where four links meet"},
	}
}

// Kinds returns every kind, the most telling first and [Line] last.
func Kinds() []Kind {
	var kinds []Kind
	for _, f := range facts() {
		kinds = append(kinds, f.kind)
	}
	return append(kinds, Line)
}

// Values is [Kinds], for the page's declarations.
func (Kind) Values() []Kind { return Kinds() }

// English says what a move of this kind does, with the move as the subject.
func (k Kind) English() string {
	for _, f := range facts() {
		if f.kind == k {
			return f.english
		}
	}
	return "leads to the line"
}

// All returns everything that is true of m, which must be legal in p, the most
// telling first.
func All(p morris.Position, m morris.Move) []Reason {
	var reasons []Reason
	s := newStep(p, m)
	for _, f := range facts() {
		if points := f.test(s); points != 0 {
			reasons = append(reasons, Reason{f.kind, points})
		}
	}
	return reasons
}

// Holds reports whether a kind of reason is true of m.
func Holds(kind Kind, p morris.Position, m morris.Move) bool {
	return slices.ContainsFunc(All(p, m), func(r Reason) bool { return r.Kind == kind })
}

// For returns the most telling reason for m.
func For(p morris.Position, m morris.Move) Reason {
	if reasons := All(p, m); len(reasons) > 0 {
		return reasons[0]
	}
	return Reason{Kind: Line}
}

// Over returns the most telling reason for m that sets it apart: one that is not
// also true of all its rivals.
func Over(p morris.Position, m morris.Move, rivals ...morris.Move) Reason {
	for _, r := range All(p, m) {
		if slices.ContainsFunc(rivals, func(rival morris.Move) bool { return !Holds(r.Kind, p, rival) }) {
			return r
		}
	}
	return Reason{Kind: Line}
}
