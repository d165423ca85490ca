package importer

import (
	"cmp"
	"strings"

	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// notation reads a move, a capture, a move number, a mark or a result.
func (s *scanner) notation() error {
	raw, t := s.game, lex(s.rest)
	switch t.kind {
	case nameToken:
		return s.move()
	case digitsToken:
		if !s.atUndottedNumber(t) {
			return s.move()
		}
		s.number(t.number)
	case numberToken:
		s.number(t.number)
	case takeToken:
		return s.take(t)
	case resultToken:
		return s.result(t)
	case dotsToken:
		s.seen.dots = raw.lastNumber > 0 && raw.numberedAt == len(raw.moves)
	case fillerToken:
		s.skipFillers()
		return nil
	case dashToken, markToken:
		t.size = s.mark(t)
	case wordToken, endToken:
		if w := readWordedResult(s.rest); w.size > 0 && raw.isGame() {
			return s.wordedResult(w)
		}
		return notAMove(s.rest)
	}
	s.advance(t.size)
	return nil
}

// skipFillers passes over all the fillers that come next on the line. Skipping them one at a
// time would count the line's tokens again for each.
func (s *scanner) skipFillers() {
	s.skip(lex(s.rest).size)
	for {
		gap := span(s.rest, " ,")
		t := lex(s.rest[gap:])
		if t.kind != fillerToken {
			return
		}
		s.skip(gap + t.size)
		s.spaced = s.spaced || gap > 0
	}
}

// mark adds the mark that starts with t, if there is one, to the last move. It returns the
// length of the mark, or else that of t.
func (s *scanner) mark(t token) int {
	if word := s.rest[:lexWord(s.rest).size]; isMark(word) {
		t = token{kind: markToken, size: max(t.size, len(word))}
	}
	if raw := s.game; t.kind == markToken && len(raw.moves) > 0 {
		raw.marks = append(raw.marks, record.Mark{After: len(raw.moves), Text: s.rest[:t.size]})
	}
	return t.size
}

// move reads a point, or two with a dash between them.
func (s *scanner) move() error {
	if s.seen.trailingWords != "" {
		s.line = s.seen.trailingWordsLine
		return notAMove(firstWord(s.seen.trailingWords))
	}
	raw, text := s.game, s.rest
	m := rawMove{line: int32(s.line), black: s.seen.dots}
	if s.seen.dots = false; len(raw.moves)-raw.numberedAt < 2 {
		m.number = int32(raw.lastNumber)
	}
	var ok bool
	if m.to, ok = s.point(); !ok {
		return notAMove(text)
	}
	if s.atSlide() {
		m.from, m.spacedDash = m.to, span(s.rest, blanks) > 0
		s.skipBlanks()
		s.advance(lex(s.rest).size)
		if m.to, ok = s.point(); !ok {
			return notAMove(text)
		}
	}
	if len(raw.moves) > 0 && raw.inNumerals() != m.to.numeral() || m.spacedDash && m.from.numeral() != m.to.numeral() {
		return notAMove(text)
	}
	raw.moves = append(raw.moves, m)
	return nil
}

// atSlide reports whether the next token is a dash that joins two points. After a blank, a
// dash does so only if a point follows it that does not start a slide of its own.
func (s *scanner) atSlide() bool {
	gap := span(s.rest, blanks)
	dash := lex(s.rest[gap:])
	if dash.kind != dashToken || gap == 0 {
		return dash.kind == dashToken
	}
	rest := trimLeft(s.rest[gap+dash.size:], blanks)
	point := lex(rest)
	return (point.kind == nameToken || point.kind == digitsToken) && lex(rest[point.size:]).kind != dashToken
}

// take reads a capture and adds it to the last move, however far back that was
// written.
func (s *scanner) take(sign token) error {
	moves, text := s.game.moves, s.rest
	s.advance(sign.size)
	taken, ok := s.point()
	if !ok {
		return notAMove(text)
	}
	if len(moves) == 0 {
		return fault.New("loneCapture", "the capture x%s follows no move", taken)
	}
	last := &moves[len(moves)-1]
	if last.take != (rawPoint{}) {
		return fault.New("twoCaptures", "illegal move %sx%s: a move takes at most one stone", last, taken)
	}
	last.take = taken
	return nil
}

// point reads the next point. It reads nothing if there is none.
func (s *scanner) point() (found rawPoint, ok bool) {
	gap, t := span(s.rest, blanks), s.peek()
	switch {
	case t.kind == nameToken:
		found = pointAt(s.rest[gap:])
	case t.isNumeral():
		found = rawPoint{digit: byte(t.number)}
	default:
		return rawPoint{}, false
	}
	s.advance(gap + t.size)
	return found, true
}

// peek returns the next token.
func (s *scanner) peek() token { return lex(trimLeft(s.rest, blanks)) }

func notAMove(text string) error {
	word := text[:lexWord(text).size]
	return fault.New("notAMove", "%s is not a move: want a form like d6, d6-d5 or d6-d5xc3, and remarks in {braces}",
		record.Quote(cmp.Or(strings.TrimRight(word, record.Quotes), word)))
}
