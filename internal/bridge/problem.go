package bridge

import (
	"errors"
	"fmt"

	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// A problem is an error in a form that the page can translate.
type problem struct {
	Code   string // empty for an error that no player should meet
	Values []string

	// The place in a record, as in [record.Error]. Line is 0 if there is none.
	Game, Line int
	Move       string

	Aside *problem // how the record was read, or how else it might be
}

// ErrorReply returns the answer to a call that failed: the error's text for the
// console, and its cause for the player.
func ErrorReply(err error) map[string]any {
	return map[string]any{"error": err.Error(), "cause": wire.Encode(problemOf(err))}
}

// problemOf walks the chain itself, since errors.As would add to the download.
func problemOf(err error) (p problem) {
	for ; err != nil; err = errors.Unwrap(err) {
		switch e := err.(type) { //nolint:errorlint // The loop unwraps.
		case *record.Error:
			p.Game, p.Line, p.Move = e.Game, e.Line, e.Move
			if e.Aside != nil {
				p.Aside = new(problemOf(e.Aside))
			}
		case *fault.Error:
			p.Code = e.Code
			for _, value := range e.Values {
				p.Values = append(p.Values, fmt.Sprintf("%v", value))
			}
		}
	}
	return p
}

func problemsOf(notes []error) (problems []problem) {
	for _, note := range notes {
		problems = append(problems, problemOf(note))
	}
	return problems
}
