// Package record reads and writes games: as text, in the project's form and the
// forms that players paste, and as links. docs/records.md specifies both.
//
// Reading has four steps. decode turns bytes into text, tidy turns tables, phrases and
// other layout into lines of moves, a scanner cuts those into drafts without
// knowing the rules, and each draft is replayed under the rules that it names.
//
// Every step keeps one promise: what looks like a move is played, or is named in
// a note or a refusal, unless its writer marked it as a comment.
//
// The package is part of the page's download, so it uses no regexp, and there
// the browser converts encodings.
package record

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

const (
	// MaxSize is the longest input that is read, in bytes.
	MaxSize = 10_000_000

	// MaxGames is the most games that [Parse] holds at once. A [File] may have more.
	MaxGames = 100_000

	// MaxNesting is how deep variations may nest.
	MaxNesting = 100

	// MaxQuiet is the most moves without a mill where repetition draws. Each is compared with
	// all of those before it, so the work grows with the square of their number.
	MaxQuiet = morris.MaxDrawLimit
)

// The refusals that concern the input as a whole.
var (
	ErrTooLarge  = fault.New("tooLarge", "the record is larger than 10 MB")
	ErrTooMany   = fault.New("tooManyGames", "the record holds more than %d games", MaxGames)
	ErrDeep      = fault.New("deepVariations", "variations are nested more than %d deep", MaxNesting)
	ErrLongQuiet = fault.New("longQuiet", "the game has more than %d moves without a mill, which is the most where repetition draws", MaxQuiet)
	ErrNoGame    = fault.New("noGame", "no game found: want moves like 1. d6 f4 2. d2 b4")
)

// A Record is a game with what was said about it.
type Record struct {
	// Game holds the rules, the starting position and the moves.
	Game *morris.Game

	// Stated is the result that the players gave the game, by resigning or
	// agreeing a draw. It counts only while the board is unfinished.
	Stated morris.Result

	// Tags are the tags other than those for the rules, the starting position
	// and the result, in their order.
	Tags []Tag

	Annotations

	// Notes are the faults that did not stop the record being read. They are
	// not written.
	Notes []error
}

// A Tag is a named fact about a game, such as who played White.
type Tag struct{ Name, Value string }

// Result returns the result on the board, or else the stated one.
func (r Record) Result() morris.Result {
	if result := r.Game.Outcome().Result; result != morris.Unfinished {
		return result
	}
	return r.Stated
}

// Tag returns the value of the first tag with that name, or "".
func (r Record) Tag(name string) string {
	for _, tag := range r.Tags {
		if strings.EqualFold(tag.Name, name) {
			return tag.Value
		}
	}
	return ""
}

// LostOnTime reports whether the tags put the stated result down to the clock, as those of chess do.
func (r Record) LostOnTime() bool { return strings.EqualFold(r.Tag("Termination"), "time forfeit") }

// Label names move i of g, counted from 0, as "9. a1-a4" or "34...g4-g1".
func Label(g *morris.Game, i int, m morris.Move) string {
	return label(moveNumber(g, i), g.PositionAt(i).Turn(), m.String())
}

// LabelOfHalf is [Label] for the move in that half of a pair, counted from 0 at White's first.
func LabelOfHalf(half int, m morris.Move) string {
	return label(half/2+1, morris.Color(half%2), m.String())
}

// moveNumber returns the number that move i shares with its pair.
func moveNumber(g *morris.Game, i int) int {
	return (i+int(g.PositionAt(0).Turn()))/2 + 1
}

func label(number int, mover morris.Color, move string) string {
	if mover == morris.Black {
		return strconv.Itoa(number) + "..." + move
	}
	return strconv.Itoa(number) + ". " + move
}

// An Error says where a record went wrong.
type Error struct {
	Game int    // counted from 1
	Line int    // counted from 1
	Move string // as [Label] writes it, or "" if no move is at fault
	Err  error  // for an illegal move, one of package morris's reasons

	// Aside says how the record was read, or how else it might be. It may be nil.
	Aside error
}

func (e *Error) Error() string {
	where := fmt.Sprintf("line %d", e.Line)
	if e.Game > 1 {
		where = fmt.Sprintf("game %d, %s", e.Game, where)
	}
	if e.Move != "" {
		where += ": illegal move " + e.Move
	}
	if e.Aside != nil {
		return fmt.Sprintf("%s: %v (%v)", where, e.Err, e.Aside)
	}
	return fmt.Sprintf("%s: %v", where, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// quote makes raw input safe and short enough for a one-line message.
func quote(text string) string {
	const most = 30
	count := 0
	for i := range text {
		if count++; count > most {
			return strconv.Quote(text[:i]) + "..."
		}
	}
	return strconv.Quote(text)
}
