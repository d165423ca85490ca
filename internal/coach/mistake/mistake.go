// Package mistake says why a move was a mistake, in terms that a player can check on the
// board. The caller supplies a better move and the line that wins. The cause is the first
// entry of [moveCauses] that is true of the move itself, or else the first of [lineCauses]
// that is true of the line.
//
// # Adding a cause
//
//  1. Add an entry to moveCauses in move.go, or to lineCauses in line.go, above the causes
//     that say less. Build its check from package pattern and [morris.Board], and put
//     any new shape of stones or points into pattern.
//  2. Run go test ./internal/coach/mistake. It asks for the rest: two examples in
//     examples_test.go, two messages in each language in web/src/messages, and its code
//     in docs/command-line.md.
//  3. Run go test ./internal/bridge -update to declare its code to the page, and
//     go generate ./internal/site to rebuild the page.
//
// To see how often it is given, and to read some real cases, run internal/lab/accuracy,
// which needs all the tables of nine men's.
package mistake

import (
	"slices"
	"strings"

	"example.com/morris"
)

// A CauseCode names a kind of cause. morris review prints it, and the page translates it.
type CauseCode string

// None is the code where no cause was found. The line is then shown without one.
const None CauseCode = "line"

// A Cause is a reason for a mistake, with the side and the points that it is about.
type Cause struct {
	Code   CauseCode
	Topic  Topic        // what to practise, or NoTopic for None
	Side   morris.Color // the side that its sentence names
	Mill   morris.Set   // the mill that its sentence names, if any
	Points morris.Set   // those to mark on the board, including the mill's
	OfMove bool         // it is a fault of the move itself, and not an idea of the line
}

// A definition is one kind of cause. T is a [Move] or a [line].
type definition[T any] struct {
	code  CauseCode
	topic Topic

	// english is the sentence, in which {side} and {mill} stand for those of the cause.
	english string

	// revealsBetter is set if the cause gives the better move away, which a puzzle must not.
	revealsBetter bool

	// check reports whether the cause is true, and fills in its Side, Mill and Points.
	check func(T) (Cause, bool)
}

// firstTrue returns the first of the causes that is true of x.
func firstTrue[T any](definitions []definition[T], x T) Cause {
	for _, d := range definitions {
		if c, ok := d.check(x); ok {
			c.Code, c.Topic = d.code, d.topic
			return c
		}
	}
	return Cause{Code: None}
}

// aboutMill returns a cause that names a mill, and marks it and any further points.
func aboutMill(side morris.Color, mill, further morris.Set) Cause {
	return Cause{Side: side, Mill: mill, Points: mill | further}
}

// sentences returns every code in order, and the English of each.
func sentences() (codes []CauseCode, english []string) {
	for _, d := range moveCauses {
		codes, english = append(codes, d.code), append(english, d.english)
	}
	for _, d := range lineCauses {
		codes, english = append(codes, d.code), append(english, d.english)
	}
	return append(codes, None), append(english, "")
}

// Values lists the codes in the order in which they are tried, with [None] last.
func (CauseCode) Values() []CauseCode {
	codes, _ := sentences()
	return codes
}

// English returns the cause as a sentence, or "" for [None]. It names a mill by its points,
// such as a7-d7-g7.
func (c Cause) English() string {
	codes, english := sentences()
	mill := strings.Join(slices.Sorted(strings.FieldsSeq(c.Mill.String())), "-")
	return strings.NewReplacer("{side}", name(c.Side), "{mill}", mill).Replace(english[slices.Index(codes, c.Code)])
}

func name(c morris.Color) string { return [...]string{"White", "Black"}[c] }
