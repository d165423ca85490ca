// Package puzzle holds positions with one right move at each turn, the file that stores
// them, their ratings and the choice of one for each day. It needs no tables. Package mine
// finds and checks puzzles, and [Format] describes the file.
package puzzle

import (
	"hash/fnv"
	"strconv"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/tablebase"
)

// Grades is the number of grades of difficulty.
const Grades = 5

// A Goal is what the solver plays for.
type Goal string

// The goals.
const (
	Win  Goal = "win"  // every other move gives up the win
	Save Goal = "save" // every other move loses
)

// Values lists the goals.
func (Goal) Values() []Goal { return []Goal{Win, Save} }

// Value returns the value that the goal keeps.
func (g Goal) Value() tablebase.Value {
	if g == Win {
		return tablebase.Win
	}
	return tablebase.Draw
}

// A Puzzle is a task for the side to move.
type Puzzle struct {
	Position morris.Position
	Goal     Goal
	Grade    int // from 1, the easiest, to Grades

	// Line alternates the solver's only right moves with the opponent's replies.
	// It starts and ends with the solver's.
	Line []morris.Move

	// Values has an entry for each of the solver's turns. It is nil in a file of version 1.
	Values []Values
}

// ID names the puzzle by its position, so that a player's progress outlives any
// change to the file.
func (p Puzzle) ID() string {
	hash := fnv.New64a()
	hash.Write([]byte(p.Position.String()))
	if v := p.Position.Rules().Variant; !impliedByBoard(v) {
		hash.Write([]byte(v.String()))
	}
	const bits = 40 // short in a link, and no clash is likely among thousands
	return strconv.FormatUint(hash.Sum64()>>(64-bits), 36)
}

// Theme is what the first right move does.
func (p Puzzle) Theme() effect.Kind { return effect.Of(p.Position, p.Line[0]).Kind }

// Themes lists those that a puzzle can have. The other effects are never true of an
// only right move, or never its most important.
func Themes() []effect.Kind {
	return []effect.Kind{
		effect.Blockades, effect.RunningMill, effect.FliesToMill, effect.ClosesMill, effect.TwoThreats, effect.BlocksMill,
		effect.OpensMill, effect.FlyingThreat, effect.ForcesMill, effect.ShutsIn, effect.Threatens, effect.Crossing, effect.None,
	}
}

// Turns returns how many moves the solver must find.
func (p Puzzle) Turns() int { return (len(p.Line) + 1) / 2 }

// Placing reports whether the puzzle starts in the placing phase.
func (p Puzzle) Placing() bool { return p.Position.Hand(p.Position.Turn()) > 0 }

// PositionAt returns the position after the first n moves of the line.
func (p Puzzle) PositionAt(n int) morris.Position {
	position := p.Position
	for _, m := range p.Line[:n] {
		position = position.After(m)
	}
	return position
}
