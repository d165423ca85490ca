package record

import (
	"strconv"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// A draft is one game as it was written, before any rule is applied.
type draft struct {
	line     int // where it starts
	title    []string
	tags     []draftTag
	moves    []draftMove
	comments []Comment
	notes    []error

	result     morris.Result // the one after the moves
	resultLine int           // 0 until there is one

	firstNumber, lastNumber int // 0 until there is a move number
	numberedAt              int // how many moves came before lastNumber
	variations              int
}

type draftTag struct {
	Tag
	line int
}

// A draftMove is a move whose points are not yet tied to a board.
type draftMove struct {
	from, to, take spot
	line           int32
	number         int32 // as written, or 0
}

// A spot is a point as written: a name, or without a letter a PlayOK numeral.
// The zero spot is no point.
type spot struct{ letter, digit byte }

// mostPoints is the highest PlayOK numeral.
const mostPoints = 24

// isGame reports whether d holds more than stray text.
func (d *draft) isGame() bool { return len(d.tags) > 0 || len(d.moves) > 0 }

func (s spot) numeral() bool { return s.letter == 0 }

func (s spot) String() string {
	if s.numeral() {
		return strconv.Itoa(int(s.digit))
	}
	return string([]byte{s.letter, s.digit})
}

func (m draftMove) String() string {
	text := m.to.String()
	if m.from != (spot{}) {
		text = m.from.String() + "-" + text
	}
	if m.take != (spot{}) {
		text += "x" + m.take.String()
	}
	return text
}

// on returns the move on a board, whose points are given in reading order.
func (m draftMove) on(v morris.Variant, points []morris.Point) (morris.Move, error) {
	var found [3]morris.Point
	for i, s := range [...]spot{m.from, m.to, m.take} {
		var err error
		switch {
		case s == spot{}:
		case !s.numeral():
			found[i], err = v.ParsePoint(s.String())
		case int(s.digit) <= len(points):
			found[i] = points[s.digit-1]
		default:
			err = fault.New("noSuchNumeral", "%s men's morris has no point %s", v, s)
		}
		if err != nil {
			return morris.Move{}, err
		}
	}
	return morris.Move{From: found[0], To: found[1], Take: found[2]}, nil
}
