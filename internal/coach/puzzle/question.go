package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// A Question asks for one move, and holds what is proved about the answers.
type Question struct {
	Position morris.Position
	Right    []morris.Move // the best first

	// Goal is the value that the right moves keep and all others miss. It is Unknown where
	// that is not proved, and the right moves are then those that Master rates best.
	Goal tablebase.Value

	Values Values
}

// Question returns what the puzzle asks at one of the solver's turns, counted from 0.
func (p Puzzle) Question(turn int) Question {
	q := Question{Position: p.PositionAt(2 * turn), Right: []morris.Move{p.Line[2*turn]}, Goal: p.Goal.Value()}
	if p.Values != nil {
		q.Values = p.Values[turn]
	}
	return q
}

// ValueOf returns the exact value of a move, or Unknown.
func (q Question) ValueOf(m morris.Move) tablebase.Value {
	switch {
	case slices.Contains(q.Right, m):
		return q.Goal
	case q.Goal == tablebase.Draw:
		return tablebase.Loss
	default:
		return q.Values.Of(q.Position, m)
	}
}

// Values holds the exact value of every move of a position, or is empty. It has a letter,
// w, d or l, for each move. They are ordered by the point that the move leaves, then the one
// that it reaches, and then the one that it takes. Points go ring by ring from the outer
// one, clockwise from the top left.
type Values string

const letters = "?ldw" // by [tablebase.Value]

// ValuesOf takes the verdicts on all the moves of a position.
func ValuesOf(ranked []tablebase.Ranked) Values {
	ranked = slices.SortedFunc(slices.Values(ranked), func(a, b tablebase.Ranked) int { return compareMoves(a.Move, b.Move) })
	text := make([]byte, len(ranked))
	for i, r := range ranked {
		text[i] = letters[r.Value]
	}
	return Values(text)
}

// Of returns the value of a move in p, or Unknown if there is none.
func (v Values) Of(p morris.Position, m morris.Move) tablebase.Value {
	moves := p.Moves()
	slices.SortFunc(moves, compareMoves)
	i := slices.Index(moves, m)
	if i < 0 || len(v) != len(moves) {
		return tablebase.Unknown
	}
	return tablebase.Value(max(0, strings.IndexByte(letters, v[i])))
}

// fit reports whether v has a value for every move of p, and the goal for just one.
func (v Values) fit(p morris.Position, goal tablebase.Value) bool {
	var buffer [morris.MaxMoves]morris.Move
	wrong := strings.Replace(string(v), letters[goal:goal+1], "", 1)
	return len(v) == len(p.AppendMoves(buffer[:0])) && len(wrong) < len(v) && strings.Trim(wrong, letters[tablebase.Loss:goal]) == ""
}

func compareMoves(a, b morris.Move) int {
	return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Take, b.Take))
}
