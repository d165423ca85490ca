// Package lesson holds the short lessons that teach the game on the board.
//
// A lesson is a few tasks for White. The words that go with them are the page's,
// found by the names of the lesson and the task, so that they can be translated.
package lesson

import (
	"slices"

	"example.com/morris"
)

// A Lesson teaches one idea in about a minute.
type Lesson struct {
	Name  string
	Tasks []Task
}

// A Task asks for one move.
type Task struct {
	Name     string
	Position morris.Position

	// Reply is Black's answer to a right move, after which the next task goes on
	// from the same board. It is the zero Move where the next task has a board of
	// its own.
	Reply morris.Move

	solvedBy func(morris.Position, morris.Move) bool
}

// Solutions returns every move that does what the task asks.
func (t Task) Solutions() []morris.Move {
	return slices.DeleteFunc(t.Position.Moves(), func(m morris.Move) bool { return !t.solvedBy(t.Position, m) })
}
