package importer

import (
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// A rawGame is one game as it was written, before any rule is applied.
type rawGame struct {
	line       int // where it starts
	title      []byte
	tags       []record.WrittenTag
	moves      []rawMove
	comments   []record.Comment
	marks      []record.Mark
	variations []record.Comment // the text in parentheses, not yet read as moves
	notes      []error
	ringNotes  []error // more notes, in case the moves are read as South Africa's rings
	rings      bool    // the moves are being read as those rings

	result     morris.Result // the one after the moves
	resultLine int           // 0 until there is one
	resigned   bool          // by whoever is to move at the end

	firstNumber, lastNumber int // 0 until there is a move number
	numberedAt              int // how many moves came before lastNumber
	remarks                 int // how many remarks looked like moves
}

// A rawMove is a move whose points are not yet tied to a board.
type rawMove struct {
	from, to, take rawPoint
	spacedDash     bool // a blank comes before its dash, so it may be two placements
	black          bool // dots say that it is Black's
	line           int32
	number         int32 // as written, or 0
}

// A rawPoint is a point as written: a name in either case, or a PlayOK numeral, which has
// no letter. The zero value is no point.
type rawPoint struct{ letter, digit byte }

// maxNumeral is the highest PlayOK numeral. They number the points in reading order.
const maxNumeral = 24

// isGame reports whether there is more than stray text.
func (raw *rawGame) isGame() bool { return len(raw.tags) > 0 || len(raw.moves) > 0 }

// inNumerals reports whether the game has moves, and their points are PlayOK's.
func (raw *rawGame) inNumerals() bool { return len(raw.moves) > 0 && raw.moves[0].to.numeral() }

func (raw *rawGame) addComment(text string) {
	if text = record.OneLine(strings.ReplaceAll(text, cellBrace, "}")); text != "" {
		raw.comments = append(raw.comments, record.Comment{After: len(raw.moves), Text: text})
	}
}

// maxRemarkNotes is how many of a game's remarks get a note. A few are enough to make the
// player look at the record again.
const maxRemarkNotes = 3

// noteRemark says that text is not played, although it looks like moves.
func (raw *rawGame) noteRemark(text string) {
	if raw.remarks++; raw.remarks <= maxRemarkNotes {
		raw.notes = append(raw.notes, remarkNote(text))
	}
}

func remarkNote(text string) error {
	return fault.New("remark", "%s is taken for a remark, and not played", record.Quote(strings.TrimSpace(text)))
}

// pointAt returns the point that a nameToken starts text with.
func pointAt(text string) rawPoint {
	if !isSanmillPoint(text) {
		return rawPoint{text[0], text[1]}
	}
	// Sanmill counts the rings from the inside, and each one's points from its top middle.
	return ringPoint(int('3'-text[1]), int(text[3]-'0')%8)
}

func (p rawPoint) numeral() bool { return p.letter == 0 }

func (p rawPoint) String() string {
	if p.numeral() {
		return strconv.Itoa(int(p.digit))
	}
	return string([]byte{p.letter | 0x20, p.digit})
}

func (m rawMove) String() string {
	text := m.to.String()
	if m.from != (rawPoint{}) {
		text = m.from.String() + "-" + text
	}
	if m.take != (rawPoint{}) {
		text += "x" + m.take.String()
	}
	return text
}

// on returns the move on a board. Its names are those of the grid, or of South Africa's rings.
func (m rawMove) on(v morris.Variant, rings bool) (morris.Move, error) {
	if rings {
		var err error
		if m, err = m.fromRings(); err != nil {
			return morris.Move{}, err
		}
	}
	points := record.ReadingOrder(v)
	var found [3]morris.Point
	for i, p := range [...]rawPoint{m.from, m.to, m.take} {
		var err error
		switch {
		case p == rawPoint{}:
		case !p.numeral():
			found[i], err = v.ParsePoint(p.String())
		case int(p.digit) <= len(points):
			found[i] = points[p.digit-1]
		default:
			err = fault.New("noSuchNumeral", "%s has no point %s", v.Title(), p)
		}
		if err != nil {
			return morris.Move{}, err
		}
	}
	return morris.Move{From: found[0], To: found[1], Take: found[2]}, nil
}
