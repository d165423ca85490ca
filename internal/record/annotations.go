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

// A Mark is a verdict such as ?! or $2, on the last of so many moves.
type Mark struct {
	After int
	Text  string
}

// A Variation is legal moves that could have been played after so many of a line's.
type Variation struct {
	After int
	Moves []morris.Move // at least one
	Annotations
}

// Any reports whether there is anything.
func (a Annotations) Any() bool { return len(a.Comments)+len(a.Marks)+len(a.Variations) > 0 }

// A line is moves with their annotations, and where they stand in the game.
type line struct {
	first int // the number of the first move's half: 0 for White's first, 1 for Black's
	moves []morris.Move
	Annotations
}

func (l line) number(i int) int { return (l.first+i)/2 + 1 }

func (l line) mover(i int) morris.Color { return morris.Color((l.first + i) % 2) }
