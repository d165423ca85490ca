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

// Refusal returns the answer to a call that failed: the error's text for the
// console, and its cause for the player.
func Refusal(err error) map[string]any {
	return map[string]any{"error": err.Error(), "cause": wire.Encode(problemOf(err))}
}

// problemOf walks the chain itself, since errors.As would add to the download.
func problemOf(err error) (c problem) {
	for ; err != nil; err = errors.Unwrap(err) {
		switch e := err.(type) { //nolint:errorlint // The loop unwraps.
		case *record.Error:
			c.Game, c.Line, c.Move = e.Game, e.Line, e.Move
			if e.Aside != nil {
				c.Aside = new(problemOf(e.Aside))
			}
		case *fault.Error:
			c.Code = e.Code
			for _, value := range e.Values {
				c.Values = append(c.Values, fmt.Sprintf("%v", value))
			}
		}
	}
	return c
}

func problemsOf(notes []error) (problems []problem) {
	for _, note := range notes {
		problems = append(problems, problemOf(note))
	}
	return problems
}
