// Package effect says what a move achieves, in terms that a player can check on the board.
// An effect is a fact about the position, found without looking past the opponent's reply.
// Hints and lessons give it as the reason for a move, and it is a puzzle's theme.
//
// A new kind of effect needs a constant, a row in [definitions] with its check, an example
// in the test, and the messages reason.CODE and theme.CODE in web/src/messages.
package effect

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/tactics"
)

// A Kind is one thing that a move can achieve. Its value is the code that the page translates.
type Kind string

// The kinds. The check of the same name in checks.go gives each one's condition.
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

	// None is the kind of a move that does none of these. The expected line is shown instead.
	None Kind = "line"
)

// An Effect is something that a move achieves.
type Effect struct {
	Kind   Kind
	Points morris.Set // those to mark on the board
}

// definitions lists the kinds, the most important first. A check returns the points to mark,
// or none if the move does not have that effect.
var definitions = []struct {
	kind    Kind
	check   func(move) morris.Set
	english string
}{
	{Blockades, move.blockades, "leaves the opponent without a move"},
	{LeavesTwo, move.leavesTwo, "closes a mill and leaves the opponent two stones"},
	{ReachesLimit, move.reachesLimit, "reaches the draw limit"},
	{OnlyMove, move.onlyMove, "is the only legal move"},
	{RunningMill, move.runningMill, "sets up a running mill"},
	{FliesToMill, move.fliesToMill, "flies in to close a mill"},
	{ClosesMill, move.closesMill, "closes a mill"},
	{TakesThreat, move.takesThreat, "takes a stone that was about to make a mill"},
	{TwoThreats, move.twoThreats, "makes two threats at once"},
	{BlocksMill, move.blocksMill, "blocks a mill"},
	{OpensMill, move.opensMill, "opens a mill that no reply can keep from closing again"},
	{FlyingThreat, move.flyingThreat, "lets a flying stone close a mill next"},
	{ForcesMill, move.forcesMill, "gets a mill next, whatever the reply"},
	{ShutsIn, move.shutsIn, "shuts a stone in"},
	{Threatens, move.threatens, "threatens to close a mill"},
	{Crossing, move.crossing, "takes a point where four links meet"},
}

// Values lists the kinds, the most important first and [None] last.
func (Kind) Values() (kinds []Kind) {
	for _, d := range definitions {
		kinds = append(kinds, d.kind)
	}
	return append(kinds, None)
}

// English returns the words that follow a move's name in a sentence about it.
func (k Kind) English() string {
	for _, d := range definitions {
		if d.kind == k {
			return d.english
		}
	}
	return "leads to the line"
}

// All returns every effect of m, which must be legal in p, the most important first.
func All(p morris.Position, m morris.Move) (effects []Effect) {
	played := move{m, p, p.After(m), p.Turn(), p.Turn().Opponent()}
	for _, d := range definitions {
		if points := d.check(played); points != 0 {
			effects = append(effects, Effect{d.kind, points})
		}
	}
	return effects
}

// Has reports whether m has an effect of the given kind.
func Has(kind Kind, p morris.Position, m morris.Move) bool {
	return slices.ContainsFunc(All(p, m), func(e Effect) bool { return e.Kind == kind })
}

// Of returns the most important effect of m.
func Of(p morris.Position, m morris.Move) Effect {
	if effects := All(p, m); len(effects) > 0 {
		return effects[0]
	}
	return Effect{Kind: None}
}

// Reason returns the most important effect of m that may be told to a player. Where [Of] goes by
// the shape of a running mill, as a puzzle's theme does, Reason needs proof that it runs.
func Reason(p morris.Position, m morris.Move) Effect {
	if effects := proved(p, m); len(effects) > 0 {
		return effects[0]
	}
	return Effect{Kind: None}
}

func proved(p morris.Position, m morris.Move) []Effect {
	return slices.DeleteFunc(All(p, m), func(e Effect) bool {
		return e.Kind == RunningMill && tactics.RunningMill(p.After(m), p.Turn(), tactics.FullRun) == 0
	})
}

// Distinguishing returns the most important reason for m that one of the other moves lacks.
func Distinguishing(p morris.Position, m morris.Move, others ...morris.Move) Effect {
	for _, e := range proved(p, m) {
		if slices.ContainsFunc(others, func(other morris.Move) bool { return !Has(e.Kind, p, other) }) {
			return e
		}
	}
	return Effect{Kind: None}
}
