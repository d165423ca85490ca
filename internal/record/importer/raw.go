package record

import (
	"slices"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// A draft is one game as it was written, before any rule is applied.
type draft struct {
	line       int // where it starts
	title      []byte
	tags       []draftTag // those that the reader acts on
	others     []Tag
	houseTags  []draftTag // those of the others that have a house rule's name
	moves      []draftMove
	comments   []Comment
	marks      []Mark
	variations []draftVariation
	notes      []error
	ringNotes  []error // that hold only if the moves are in South Africa's rings
	rings      bool    // they are being read so

	result     morris.Result // the one after the moves
	resultLine int           // 0 until there is one
	resigned   bool          // by whoever is to move at the end

	firstNumber, lastNumber int // 0 until there is a move number
	numberedAt              int // how many moves came before lastNumber
	remarks                 int // that look like moves
}

type draftTag struct {
	Tag
	line int
}

// A draftMove is a move whose points are not yet tied to a board.
type draftMove struct {
	from, to, take spot
	apart          bool // blanks surround its dash, so it may be two placements
	black          bool // dots say that it is Black's
	line           int32
	number         int32 // as written, or 0
}

// A spot is a point as written: a name in either case, or without a letter a PlayOK numeral.
// The zero spot is no point.
type spot struct{ letter, digit byte }

// mostPoints is the highest PlayOK numeral.
const mostPoints = 24

// isGame reports whether d holds more than stray text.
func (d *draft) isGame() bool { return d.hasTags() || len(d.moves) > 0 }

func (d *draft) hasTags() bool { return len(d.tags) > 0 || len(d.others) > 0 }

// inNumerals reports whether d has moves, and their points are PlayOK's.
func (d *draft) inNumerals() bool { return len(d.moves) > 0 && d.moves[0].to.numeral() }

func (d *draft) addTag(tag Tag, line int) {
	if reservedTag(tag.Name) == "" {
		d.others = append(d.others, tag)
	} else {
		d.tags = append(d.tags, draftTag{tag, line})
	}
	if isHouseRule(tag.Name) {
		d.houseTags = append(d.houseTags, draftTag{tag, line})
	}
}

func (d *draft) addComment(text string) {
	if text = oneLine(strings.ReplaceAll(text, cellBrace, "}")); text != "" {
		d.comments = append(d.comments, Comment{len(d.moves), text})
	}
}

// mostRemarks is how many remarks are named in notes. A few are enough to send a reader
// back to the record.
const mostRemarks = 3

// noteRemark says that text is not played, although it looks like moves.
func (d *draft) noteRemark(text string) {
	if d.remarks++; d.remarks <= mostRemarks {
		d.notes = append(d.notes, remarkNote(text))
	}
}

func remarkNote(text string) error {
	return fault.New("remark", "%s is taken for a remark, and not played", quote(strings.TrimSpace(text)))
}

// spotOf returns the point that a nameToken starts text with.
func spotOf(text string) spot {
	if !isRingPoint(text) {
		return spot{text[0], text[1]}
	}
	// Ring 1 is the inner, and a ring's points run clockwise from its top middle.
	const rings = "d5e5e4e3d3c3c4c5" + "d6f6f4f2d2b2b4b6" + "d7g7g4g1d1a1a4a7"
	name := rings[(text[1]-'1')*16+(text[3]-'1')*2:]
	return spot{name[0], name[1]}
}

func (s spot) numeral() bool { return s.letter == 0 }

func (s spot) String() string {
	if s.numeral() {
		return strconv.Itoa(int(s.digit))
	}
	return string([]byte{s.letter | 0x20, s.digit})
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

// readingOrder has each variant's points in the order of PlayOK's numerals.
var readingOrder = func() (points [][]morris.Point) {
	for _, v := range morris.Variants() {
		points = append(points, slices.Concat(v.Board().Ranks()...))
	}
	return points
}()

// on returns the move on a board. Its names are those of the grid, or of South Africa's rings.
func (m draftMove) on(v morris.Variant, rings bool) (morris.Move, error) {
	if rings {
		var err error
		if m, err = m.fromRings(); err != nil {
			return morris.Move{}, err
		}
	}
	points := readingOrder[v]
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
			err = fault.New("noSuchNumeral", "%s has no point %s", v.Title(), s)
		}
		if err != nil {
			return morris.Move{}, err
		}
	}
	return morris.Move{From: found[0], To: found[1], Take: found[2]}, nil
}
