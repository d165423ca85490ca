// Package puzzle holds positions with one right move at each step, the file
// that stores them, and the choice of one for each day. It needs no tables;
// package mine, which finds and checks puzzles, does.
package puzzle

import (
	"hash/fnv"
	"strconv"
	"time"

	"example.com/morris"
	"example.com/morris/internal/coach/reason"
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

// A Puzzle is a task for the side to move.
type Puzzle struct {
	Position morris.Position
	Goal     Goal
	Grade    int // from 1, the easiest, to Grades

	// Line alternates the solver's only right moves with the opponent's replies.
	// It starts and ends with the solver's.
	Line []morris.Move
}

// ID names the puzzle by its position, so that a player's progress outlives any
// change to the file.
func (p Puzzle) ID() string {
	hash := fnv.New64a()
	hash.Write([]byte(p.Position.String()))
	const bits = 40 // short in a link, and no clash is likely among thousands
	return strconv.FormatUint(hash.Sum64()>>(64-bits), 36)
}

// Theme is what the first right move does.
func (p Puzzle) Theme() reason.Kind { return reason.For(p.Position, p.Line[0]).Kind }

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

// Daily returns the index of a day's puzzle among count, which is at least 1.
// Everyone gets the same on the same date, and none comes again before all have
// had their day. The file's order is already mixed.
func Daily(count, year int, month time.Month, day int) int {
	const secondsPerDay = 24 * 60 * 60
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay
	return int((days%int64(count) + int64(count)) % int64(count))
}
