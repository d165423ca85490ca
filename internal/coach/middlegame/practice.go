package middlegame

import (
	"slices"
	"strings"

	"example.com/morris/internal/coach/puzzle"
)

// ToSolve is how many of its puzzles finish a chapter, if they are solved without help.
const ToSolve = 5

func entryPrefix(chapter string) string { return "chapter." + chapter + "." }

// Entry is what the page stores among the finished lessons when a puzzle of the chapter is solved.
func (c Chapter) Entry(p puzzle.Puzzle) string { return entryPrefix(c.Name) + p.ID() }

// Solved counts the named chapter's entries among those that the page has stored.
func Solved(chapter string, entries []string) (n int) {
	for _, entry := range entries {
		if strings.HasPrefix(entry, entryPrefix(chapter)) {
			n++
		}
	}
	return n
}

// Next returns the first unsolved puzzle after the one with the entry last, going round from the
// end to the start. If all are solved it returns the one that follows. There must be puzzles.
func (c Chapter) Next(puzzles []puzzle.Puzzle, entries []string, last string) puzzle.Puzzle {
	start := slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return c.Entry(p) == last }) + 1
	inTurn := slices.Concat(puzzles[start:], puzzles[:start])
	return inTurn[max(0, slices.IndexFunc(inTurn, func(p puzzle.Puzzle) bool { return !slices.Contains(entries, c.Entry(p)) }))]
}
