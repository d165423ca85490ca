// Package mistake says why a move was a mistake, by contrast with a better one, in terms that a
// player can check on the board. The caller supplies the better move and the lines of play.
// [Move.Contrast] answers with the [Merit] of the better move and the [Cause] of the mistake.
// Each is the first entry of a list whose check is true: [merits] for the one, and for the
// other [moveCauses], [lineCauses] and [slowCauses]. The [Outlook] then finds the moment of each
// line that bears them out.
//
// # Adding a cause or a merit
//
//  1. Add an entry to one of the lists, above those that say less. Build its check from package
//     pattern and [morris.Board], and put any new shape of stones or points into pattern.
//  2. Run go test ./internal/coach/mistake. It asks for the rest: an example and a
//     near miss, its messages in each language in web/src/messages, and a cause's code
//     in docs/command-line.md.
//  3. Check the claim again in internal/lab/audit, with code of its own.
//  4. Run go test ./internal/bridge -update to declare its code to the page, and
//     go generate ./internal/site to rebuild the page.
//
// To see how often it is given, and to read some real cases, run internal/lab/accuracy,
// which needs all the tables of nine men's.
package mistake

import (
	"cmp"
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
	Mills  morris.Set   // the points of all the mills that it is about
	Points morris.Set   // those to mark on the board, including the mills'
	OfMove bool         // it is a fault of the move itself, and not an idea of the line
}

// A definition is one kind of cause. T is a [comparison] or a [line].
type definition[T any] struct {
	code  CauseCode
	topic Topic

	// english is the sentence, in which {side} and {mill} stand for those of the cause.
	english string

	// revealsBetter is set if the cause gives the better move away, which a puzzle must not.
	revealsBetter bool

	// answers are the merits that speak of the same thing, and so are tried first.
	answers []MeritCode

	// check reports whether the cause is true, and fills in its side and its points. It
	// may also give a topic of its own.
	check func(T) (Cause, bool)
}

// firstTrue returns the first of the causes that is true of x, and the merits that answer it.
func firstTrue[T any](definitions []definition[T], x T) (Cause, []MeritCode) {
	for _, d := range definitions {
		if c, ok := d.check(x); ok {
			c.Code, c.Topic = d.code, cmp.Or(c.Topic, d.topic)
			return c, d.answers
		}
	}
	return Cause{Code: None}, nil
}

func (c Cause) isOneOf(definitions []definition[comparison]) bool {
	return slices.ContainsFunc(definitions, func(d definition[comparison]) bool { return d.code == c.Code })
}

// aboutMill returns a cause that names a mill, and marks it and any further points.
func aboutMill(side morris.Color, mill, further morris.Set) Cause {
	return Cause{Side: side, Mill: mill, Mills: mill, Points: mill | further}
}

// aboutMills returns a cause that marks several mills, and names none.
func aboutMills(side morris.Color, mills morris.Set) Cause {
	return Cause{Side: side, Mills: mills, Points: mills}
}

// sentences returns every code in order, and the English of each.
func sentences() (codes []CauseCode, english []string) {
	for _, d := range moveCauses {
		codes, english = append(codes, d.code), append(english, d.english)
	}
	for _, d := range lineCauses {
		codes, english = append(codes, d.code), append(english, d.english)
	}
	for _, d := range slowCauses {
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
	return fillIn(strings.ReplaceAll(english[slices.Index(codes, c.Code)], "{side}", name(c.Side)), c.Mill, 0)
}

// fillIn names the mill and the points of a sentence, which the page calls "marked".
func fillIn(sentence string, mill, points morris.Set) string {
	join := func(s morris.Set, between string) string {
		return strings.Join(slices.Sorted(strings.FieldsSeq(s.String())), between)
	}
	return strings.NewReplacer("{mill}", join(mill, "-"), "{points}", join(points, ", ")).Replace(sentence)
}

func name(c morris.Color) string { return [...]string{"White", "Black"}[c] }
