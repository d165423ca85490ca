// Package middlegame is the course on the middle game. A chapter has a diagram that shows its
// idea, and a file of puzzles to practise it on. The page has the words.
//
// A position belongs in a chapter if one of the chapter's reasons holds for the only right move
// and for no other, and if one of the others is a natural mistake. So a player who follows the
// idea is always right, and whatever the page says about an answer is true. None of that needs
// tables. Package mine finds the puzzles, and checks their values against the tables.
package middlegame

import (
	"fmt"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
)

// A Chapter teaches one idea.
type Chapter struct {
	// Name is in addresses and in players' stored progress, so it never changes.
	Name string

	// Goal is that of all its puzzles, or empty if they have either.
	Goal puzzle.Goal

	Reasons []Reason
	Diagram Diagram

	// covers reports whether a position is of the kind that the chapter is about.
	covers func(morris.Position) bool
}

// A Reason is one way in which a move can follow a chapter's idea.
type Reason struct {
	Name string

	// marks returns the points that show the reason, or none if it does not hold for the move.
	marks func(move) morris.Set

	// tempts reports whether a move is the natural mistake that the reason warns of.
	tempts func(move) bool
}

// An Answer is the move that follows a chapter's idea in some position.
type Answer struct {
	Move   morris.Move
	Reason string
	Points morris.Set // those to mark after the move
}

// Named returns the chapter of that name.
func Named(name string) (Chapter, error) {
	all := Course()
	if i := slices.IndexFunc(all, func(c Chapter) bool { return c.Name == name }); i >= 0 {
		return all[i], nil
	}
	return Chapter{}, fmt.Errorf("there is no chapter %.24q", name)
}

// File is where the site keeps the chapter's puzzles, easiest first, as [puzzle.Format] writes them.
func (c Chapter) File() string { return "chapter-" + c.Name + ".txt" }

// Answer returns the move that the chapter's idea picks in p, if one of its reasons holds for a
// single move and another move is the natural mistake. It does not know whether the move is right.
func (c Chapter) Answer(p morris.Position) (Answer, bool) {
	if p.Over() || !c.covers(p) {
		return Answer{}, false
	}
	moves := movesOf(p)
	for _, reason := range c.Reasons {
		var answers []Answer
		for _, m := range moves {
			if points := reason.marks(m); points != 0 {
				answers = append(answers, Answer{m.Move, reason.Name, points})
			}
		}
		if len(answers) == 1 && slices.ContainsFunc(moves, func(m move) bool { return m.Move != answers[0].Move && reason.tempts(m) }) {
			return answers[0], true
		}
	}
	return Answer{}, false
}

// Allows reports whether the chapter's puzzles may have a goal.
func (c Chapter) Allows(goal puzzle.Goal) bool { return c.Goal == "" || c.Goal == goal }

// Check reports why a puzzle does not belong in the chapter, or returns nil.
func (c Chapter) Check(p puzzle.Puzzle) error {
	if answer, ok := c.Answer(p.Position); !ok || !slices.Equal(p.Line, []morris.Move{answer.Move}) || !c.Allows(p.Goal) {
		return fmt.Errorf("%s: the puzzle %q does not show the idea", c.Name, p.Position)
	}
	if p.Values == nil {
		return fmt.Errorf("%s: the puzzle %q lacks the values of its moves", c.Name, p.Position)
	}
	return nil
}
