// Package record is a game with its tags, comments and variations, and the two forms in
// which Morris writes one: as text, much like chess's PGN, and as a link. docs/records.md
// specifies both.
//
// It reads links, and defines what the tags mean. Package importer builds on that to read
// text, whether Morris wrote it, another program or a person.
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

	// MaxNesting is how deep variations may nest.
	MaxNesting = 100

	// MaxQuiet is the highest quiet count in a game where repetition draws. Each position is
	// compared with all since the last mill, so the work grows with the square of their number.
	MaxQuiet = morris.MaxDrawLimit
)

// The errors for input that is past one of those limits.
var (
	ErrTooLarge  = fault.New("tooLarge", "the record is larger than 10 MB")
	ErrDeep      = fault.New("deepVariations", "variations are nested more than %d deep", MaxNesting)
	ErrLongQuiet = fault.New("longQuiet", "the game has more than %d moves without a mill, which is the most where repetition draws", MaxQuiet)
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

// LostOnTime reports whether the Termination tag says that the game was lost on time.
func (r Record) LostOnTime() bool { return strings.EqualFold(r.Tag("Termination"), "time forfeit") }

// TooQuiet reports whether a game has reached [MaxQuiet], so that no more of it is read.
func TooQuiet(g *morris.Game) bool {
	return g.Rules().Repetition && min(g.Len(), g.Position().Quiet()) >= MaxQuiet
}

// Label names move i of g, counted from 0, as "9. a1-a4" or "34...g4-g1".
func Label(g *morris.Game, i int, m morris.Move) string {
	return PlyLabel(int(g.PositionAt(0).Turn())+i, m.String())
}

// PlyLabel is [Label] for the move at a ply: 0 is White's first move, and 1 is Black's.
func PlyLabel(ply int, move string) string {
	if ply%2 == 1 {
		return strconv.Itoa(ply/2+1) + "..." + move
	}
	return strconv.Itoa(ply/2+1) + ". " + move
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
