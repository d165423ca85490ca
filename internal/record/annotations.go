package record

import "example.com/morris"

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

// A Variation is legal moves that could have been played after so many of a line's.
type Variation struct {
	After int
	Moves []morris.Move // at least one
	Annotations
}

// Any reports whether there is anything.
func (a Annotations) Any() bool { return len(a.Comments)+len(a.Marks)+len(a.Variations) > 0 }
