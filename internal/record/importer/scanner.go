package record

import (
	"cmp"
	"iter"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// A scanner cuts text into drafts. It reads each byte a bounded number of
// times, and does not recurse.
type scanner struct {
	rest      string
	line      int
	lineStart bool // no token has been read on this line
	paragraph bool // an empty line came before rest
	spaced    bool // a blank came before rest

	games      int // before this one
	movesBelow int // the length of the text from the next line of moves on, or -1

	draft *draft
	seen  seen
}

// seen is what the way a game is written has shown so far.
type seen struct {
	bullets  bool // its lines start with *
	rows     bool // its lines of numerals start with a move number
	dots     bool // the next move is marked as Black's
	gap      bool // in the move numbers
	position bool // outside a tag

	separatorLine   int  // the last on which a semicolon separated moves
	spacedSeparator bool // a blank came before that semicolon

	lastTitle, numeralTitle string
	afterword               string // the first line of words after moves
	afterwordLine           int

	announced morris.Result // above the moves, as theirs
	loose     morris.Result // above them, and perhaps the last game's
}

func newScanner(text string) *scanner {
	return &scanner{rest: text, line: 1, lineStart: true, spaced: true, movesBelow: -1}
}

// drafts yields the games of text, and nothing after an error.
func drafts(text string) iter.Seq2[*draft, *Error] {
	return func(yield func(*draft, *Error) bool) {
		// A game is held back until the next one starts, as what follows it may be its own.
		var held *draft
		for s := newScanner(text); ; s.games++ {
			err := s.next()
			if err == nil && !s.draft.isGame() {
				if held != nil {
					yield(held, s.leaveTo(held))
				}
				return
			}
			if held != nil && !yield(held, nil) {
				return
			}
			if held = s.draft; err != nil {
				yield(nil, &Error{Line: s.line, Err: err})
				return
			}
		}
	}
}

// next reads the next draft, which is no game at the end of the text. On an error,
// line is where the trouble starts.
func (s *scanner) next() error {
	s.skipBlanks()
	d := &draft{line: s.line}
	s.draft, s.seen = d, seen{}
	for ; s.rest != "" && !s.atNextGame(); s.skipBlanks() {
		if err := s.item(); err != nil {
			return err
		}
	}
	if d.hasTags() && len(d.moves) == 0 && len(d.title) > 0 && d.resultLine == 0 && !s.seen.position {
		return notAMove(s.seen.lastTitle)
	}
	if d.inNumerals() && d.firstNumber == 0 && s.seen.numeralTitle != "" {
		d.noteRemark(s.seen.numeralTitle)
	}
	if err := d.state(s.seen.announced); err != nil {
		s.line = d.resultLine
		return err
	}
	return nil
}

// leaveTo gives the last game what matters of the words after it.
func (s *scanner) leaveTo(last *draft) *Error {
	last.notes, last.ringNotes = append(last.notes, s.draft.notes...), append(last.ringNotes, s.draft.ringNotes...)
	for _, v := range s.draft.variations {
		last.variations = append(last.variations, draftVariation{len(last.moves), v.text})
	}
	if err := last.state(cmp.Or(s.draft.result, s.seen.loose)); err != nil {
		return &Error{Line: s.draft.line, Err: err}
	}
	return nil
}

// item reads one tag, comment, variation, line of words or piece of notation.
func (s *scanner) item() error {
	switch first, d := s.rest[0], s.draft; {
	case s.atBullet():
		s.seen.bullets = true
		s.skip(1)
	case timeSize(s.rest) > 0:
		s.skip(timeSize(s.rest))
	case s.atBracketedCapture():
		return s.bracketedCapture()
	case s.atTag():
		return s.tag()
	case first == '[':
		s.squareRemark()
	case first == '{':
		text, err := s.braces()
		d.addComment(text)
		return err
	case first == '(' && (d.inNumerals() || !isRingPoint(s.rest)):
		return s.variation()
	case first == ';':
		s.semicolon()
	case s.lineStart && (first == '%' || first == '#'):
		s.lineComment()
	case len(d.moves) == 0 && d.lastNumber == 0 && d.resultLine == 0:
		return s.heading()
	case s.atAfterword():
		s.afterword()
	default:
		return s.notation()
	}
	return nil
}

// atBullet reports whether a * starts a line of a list, and so is no result.
func (s *scanner) atBullet() bool {
	if !s.lineStart || s.rest[0] != '*' || len(s.draft.moves) > 0 && !s.seen.bullets {
		return false
	}
	item := past(lineAhead(s.rest[1:]), " ")
	if len(s.draft.moves) == 0 && !sampleList(item).hasMoves() {
		return false
	}
	return item != "" && s.rest[1] != '*' && !startsBoard(s.rest)
}

// atNextGame reports whether the game is complete. It is after its result, and
// where tags or move 1 start again, perhaps under a title.
func (s *scanner) atNextGame() bool {
	d := s.draft
	if d.resultLine > 0 {
		return !s.atMoreOfResult()
	}
	if len(d.moves) == 0 {
		return false
	}
	if s.rest[0] == '[' {
		return s.atTag() && !s.atBracketedCapture()
	}
	if s.lineStart && firstToken(lineAhead(s.rest)).kind == wordToken && span(s.rest, "{(;%#") == 0 {
		return s.atNextTitle()
	}
	// After White's first move, the number may be given again for Black's.
	return startsAtOne(s.rest) && (len(d.moves) > 1 || d.moves[0].apart)
}

// atNextTitle reports whether a line of words belongs to the game after it.
func (s *scanner) atNextTitle() bool {
	e := readEnding(s.rest)
	if e.size > 0 && !s.paragraph && (!e.labelled || s.seen.announced == morris.Unfinished) {
		return false
	}
	if lead := leadIn(s.rest); lead > 0 && startsAtOne(s.rest[lead:]) {
		return true
	}
	_, below, _ := strings.Cut(s.rest, "\n")
	below = past(below, blanks)
	return !sampleLine(s.rest).isMoves() && (startsTag(below) || startsAtOne(below))
}

// startsAtOne reports whether text starts with the number of White's first move.
func startsAtOne(text string) bool {
	text = past(text, blanks)
	t := lex(text)
	if !t.isNumber(1) {
		return false
	}
	after := lex(past(text[t.size:], blanks)).kind
	return after != dotsToken && after != dashToken
}

// atMoreOfResult reports whether what follows a result still belongs to it: on its
// line a comment or the result in other words, and on the next its repetition.
func (s *scanner) atMoreOfResult() bool {
	d := s.draft
	if s.line == d.resultLine {
		kind := lex(s.rest).kind
		return s.rest[0] == '{' || kind == resultToken || kind != nameToken && readEnding(s.rest).size > 0
	}
	if s.line > d.resultLine+1 || s.seen.announced != morris.Unfinished {
		return false
	}
	e := readEnding(s.rest)
	return e.labelled && e.result == d.result
}

// result reads a score or a *.
func (s *scanner) result(t token) error {
	d := s.draft
	s.advance(t.size)
	switch {
	case !d.isGame() && s.games == 0:
		s.seen.announced = t.result
		return nil
	case !d.isGame():
		s.seen.loose = t.result
		return nil
	}
	if next := firstToken(lineAhead(s.rest)); t.result == morris.Unfinished && (next.kind == nameToken || next.isNumeral()) {
		d.notes = append(d.notes, errStar)
	}
	d.resultLine = s.line
	return d.state(t.result)
}

var errStar = fault.New("star", "a * ends the game, so the moves after it are read as another")

func (s *scanner) restOfLine() string {
	text, _, _ := strings.Cut(s.rest, "\n")
	s.advance(len(text))
	return text
}

func (s *scanner) advance(n int) {
	s.line += strings.Count(s.rest[:n], "\n")
	s.rest, s.lineStart, s.paragraph, s.spaced = s.rest[n:], false, false, false
}

// skip passes over what may stand before the first token of a line.
func (s *scanner) skip(n int) { s.rest = s.rest[n:] }

func (s *scanner) skipBlanks() {
	if n := span(s.rest, blanks); n > 0 {
		lines := strings.Count(s.rest[:n], "\n")
		s.rest, s.line, s.spaced = s.rest[n:], s.line+lines, true
		s.lineStart, s.paragraph = s.lineStart || lines > 0, s.paragraph || lines > 1
	}
}
