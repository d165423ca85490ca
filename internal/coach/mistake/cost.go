package cause

import (
	"fmt"
	"slices"
	"strings"

	"example.com/morris"
)

// English returns the cause as a sentence, or "" if there is none. It names a mill by
// its points, such as a7-d7-g7.
func (c Cause) English() string {
	text := english(slipIdeas(), c.Idea) + english(storyIdeas(), c.Idea)
	points := slices.Sorted(strings.FieldsSeq(c.Mill.String()))
	return strings.NewReplacer("{side}", name(c.Side), "{mill}", strings.Join(points, "-")).Replace(text)
}

func english[Of any](entries []entry[Of], idea Idea) string {
	for _, i := range entries {
		if i.idea == idea {
			return i.english
		}
	}
	return ""
}

// English returns the cost as a sentence.
func (c Cost) English() string {
	what := "loses a stone"
	if c.Blocked {
		what = "is blocked"
	}
	switch {
	case c.Moves == 1:
		return fmt.Sprintf("%s %s at once.", name(c.Loser), what)
	case c.Forced:
		return fmt.Sprintf("%s %s in %d moves.", name(c.Loser), what, c.Moves)
	default:
		return fmt.Sprintf("In this line, %s %s after %d moves.", name(c.Loser), what, c.Moves)
	}
}

func name(c morris.Color) string { return [...]string{"White", "Black"}[c] }
