package importer

import (
	"cmp"
	"iter"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// A scanner cuts text into raw games. It reads each byte a bounded number of times, and does
// not recurse.
type scanner struct {
	rest      string
	line      int
	lineStart bool // no token has been read on this line
	paragraph bool // an empty line came before rest
	spaced    bool // a blank came before rest

	games      int // how many came before this one
	movesBelow int // the length of the text from the next line of moves on, or -1

	game *rawGame
	seen seen
}

// seen is what the scanner has noticed about the current game's layout. It settles signs that
// have two meanings.
type seen struct {
	bullets  bool // its lines start with *
	rows     bool // its lines of numerals start with a move number
	dots     bool // the next move is marked as Black's
	gap      bool // its move numbers skip, and a note says so
	position bool // its starting position stood outside a tag

	separatorLine   int  // the last line on which a semicolon separated moves
	spacedSeparator bool // a blank came before that semicolon

	lastTitle         string // the last line of its title
	numeralTitle      string // the last that had numerals, which may have been meant as moves
	trailingWords     string // the first line of words after moves
	trailingWordsLine int

	announced morris.Result // given above the moves as this game's, as in "Result: 1-0"
	unclaimed morris.Result // also above the moves, but it may be the previous game's
}

func newScanner(text string) *scanner {
	return &scanner{rest: text, line: 1, lineStart: true, spaced: true, movesBelow: -1}
}

// rawGames yields the games of text, and nothing after an error.
func rawGames(text string) iter.Seq2[*rawGame, *record.Error] {
	return func(yield func(*rawGame, *record.Error) bool) {
		// A game is held back until the next one starts, as what follows it may be its own.
		var held *rawGame
		for s := newScanner(text); ; s.games++ {
			err := s.next()
			if err == nil && !s.game.isGame() {
				if held != nil {
					yield(held, s.attachTail(held))
				}
				return
			}
			if held != nil && !yield(held, nil) {
				return
			}
			if held = s.game; err != nil {
				yield(nil, &record.Error{Line: s.line, Err: err})
				return
			}
		}
	}
}

// next reads the next game into s.game. After the last game it finds at most stray words.
// After an error, s.line is where the trouble starts.
func (s *scanner) next() error {
	s.skipBlanks()
	raw := &rawGame{line: s.line}
	s.game, s.seen = raw, seen{}
	for ; s.rest != "" && !s.atNextGame(); s.skipBlanks() {
		if err := s.item(); err != nil {
			return err
		}
	}
	if len(raw.tags) > 0 && len(raw.moves) == 0 && len(raw.title) > 0 && raw.resultLine == 0 && !s.seen.position {
		return notAMove(s.seen.lastTitle)
	}
	if raw.inNumerals() && raw.firstNumber == 0 && s.seen.numeralTitle != "" {
		raw.noteRemark(s.seen.numeralTitle)
	}
	if err := raw.setResult(s.seen.announced); err != nil {
		s.line = raw.resultLine
		return err
	}
	return nil
}

// attachTail gives the last game the notes, variations and result of the text after it.
func (s *scanner) attachTail(last *rawGame) *record.Error {
	last.notes, last.ringNotes = append(last.notes, s.game.notes...), append(last.ringNotes, s.game.ringNotes...)
	for _, v := range s.game.variations {
		last.variations = append(last.variations, record.Comment{After: len(last.moves), Text: v.Text})
	}
	if err := last.setResult(cmp.Or(s.game.result, s.seen.unclaimed)); err != nil {
		return &record.Error{Line: s.game.line, Err: err}
	}
	return nil
}

// item reads one tag, comment, variation, line of words or piece of notation.
func (s *scanner) item() error {
	switch first, raw := s.rest[0], s.game; {
	case s.atBullet():
		s.seen.bullets = true
		s.skip(1)
	case timestampSize(s.rest) > 0:
		s.skip(timestampSize(s.rest))
	case s.atBracketedCapture():
		return s.bracketedCapture()
	case s.atTag():
		return s.tag()
	case first == '[':
		text, _ := bracketed(s.rest)
		s.remark(text)
		s.advance(len(text) + len("[]"))
	case first == '{':
		text, err := s.braces()
		raw.addComment(text)
		return err
	case first == '(' && (raw.inNumerals() || !isSanmillPoint(s.rest)):
		return s.variation()
	case first == ';' && s.separates():
		s.seen.separatorLine, s.seen.spacedSeparator = s.line, s.spaced
		s.advance(1)
	case first == ';', s.lineStart && (first == '%' || first == '#'):
		s.lineComment()
	case len(raw.moves) == 0 && raw.lastNumber == 0 && raw.resultLine == 0:
		return s.heading()
	case s.atTrailingWords():
		s.trailingWords()
	default:
		return s.notation()
	}
	return nil
}

// atBullet reports whether a * is the bullet of a list of moves. Any other * is the result of
// an unfinished game.
func (s *scanner) atBullet() bool {
	if !s.lineStart || s.rest[0] != '*' || len(s.game.moves) > 0 && !s.seen.bullets {
		return false
	}
	item := trimLeft(lineAhead(s.rest[1:]), " ")
	if len(s.game.moves) == 0 && !countTokens(item).hasMoves() {
		return false
	}
	return item != "" && s.rest[1] != '*' && !startsBoard(s.rest)
}

// atNextGame reports whether the current game has ended: after its result, or where tags or
// move 1 start again, perhaps under a title.
func (s *scanner) atNextGame() bool {
	raw := s.game
	if raw.resultLine > 0 {
		return !s.atMoreOfResult()
	}
	if len(raw.moves) == 0 {
		return false
	}
	if s.rest[0] == '[' {
		return s.atTag() && !s.atBracketedCapture()
	}
	if s.lineStart && firstToken(lineAhead(s.rest)).kind == wordToken && span(s.rest, "{(;%#") == 0 {
		return s.atNextTitle()
	}
	// After White's first move, the number may be given again for Black's.
	return startsAtOne(s.rest) && (len(raw.moves) > 1 || raw.moves[0].spacedDash)
}

// atNextTitle reports whether a line of words belongs to the game after it.
func (s *scanner) atNextTitle() bool {
	w := readWordedResult(s.rest)
	if w.size > 0 && !s.paragraph && (!w.labelled || s.seen.announced == morris.Unfinished) {
		return false
	}
	if lead := leadIn(s.rest); lead > 0 && startsAtOne(s.rest[lead:]) {
		return true
	}
	_, below, _ := strings.Cut(s.rest, "\n")
	below = trimLeft(below, blanks)
	return !countToComment(s.rest).isMoves() && (startsTag(below) || startsAtOne(below))
}

// startsAtOne reports whether text starts with the number of White's first move.
func startsAtOne(text string) bool {
	text = trimLeft(text, blanks)
	t := lex(text)
	if !t.isNumber(1) {
		return false
	}
	after := lex(trimLeft(text[t.size:], blanks)).kind
	return after != dotsToken && after != dashToken
}

// atMoreOfResult reports whether what follows a result still belongs to it: on its
// line a comment or the result in other words, and on the next its repetition.
func (s *scanner) atMoreOfResult() bool {
	raw := s.game
	if s.line == raw.resultLine {
		kind := lex(s.rest).kind
		return s.rest[0] == '{' || kind == resultToken || kind != nameToken && readWordedResult(s.rest).size > 0
	}
	if s.line > raw.resultLine+1 || s.seen.announced != morris.Unfinished {
		return false
	}
	w := readWordedResult(s.rest)
	return w.labelled && w.result == raw.result
}

// result reads a score or a *.
func (s *scanner) result(t token) error {
	raw := s.game
	s.advance(t.size)
	switch {
	case !raw.isGame() && s.games == 0:
		s.seen.announced = t.result
		return nil
	case !raw.isGame():
		s.seen.unclaimed = t.result
		return nil
	}
	if next := firstToken(lineAhead(s.rest)); t.result == morris.Unfinished && (next.kind == nameToken || next.isNumeral()) {
		raw.notes = append(raw.notes, errStar)
	}
	raw.resultLine = s.line
	return raw.setResult(t.result)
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

// skip passes over a bullet or the like, so that the next token still counts as the line's first.
func (s *scanner) skip(n int) { s.rest = s.rest[n:] }

func (s *scanner) skipBlanks() {
	if n := span(s.rest, blanks); n > 0 {
		lines := strings.Count(s.rest[:n], "\n")
		s.rest, s.line, s.spaced = s.rest[n:], s.line+lines, true
		s.lineStart, s.paragraph = s.lineStart || lines > 0, s.paragraph || lines > 1
	}
}
