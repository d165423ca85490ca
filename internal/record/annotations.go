package record

import (
	"strings"

	"example.com/morris"
)

// Annotations are what was said about a line of moves. Each list is in the order of the line.
type Annotations struct {
	Comments   []Comment
	Marks      []Mark
	Variations []Variation
}

// A Comment is a remark made after so many moves.
type Comment struct {
	After int
	Text  string
}

// A Mark is a comment that is only a sign, such as ?!, $2 or +-, on the move before it.
type Mark = Comment

// MarkSize returns the length of the mark such as ?! or $2 that text starts with, or 0.
func MarkSize(text string) int {
	if number, ok := strings.CutPrefix(text, "$"); ok {
		if rest := strings.TrimLeft(number, "0123456789"); rest != number {
			return len(text) - len(rest)
		}
	}
	return len(text) - len(strings.TrimLeft(text, "?!+#=‼⁇⁈⁉"))
}

// IsMark reports whether a whole word is a mark. Those with a dash or a slash count only so,
// as the same signs also join points and separate moves.
func IsMark(word string) bool {
	switch word {
	case "+-", "-+", "+/-", "-/+", "+/=", "=/+":
		return true
	}
	return word != "" && MarkSize(word) == len(word)
}

// A Variation is legal moves that could have been played after so many of a line's.
type Variation struct {
	After int
	Moves []morris.Move // at least one
	Annotations
}

// Any reports whether there is anything.
func (a Annotations) Any() bool { return len(a.Comments)+len(a.Marks)+len(a.Variations) > 0 }
