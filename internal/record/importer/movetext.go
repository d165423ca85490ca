package record

import (
	"cmp"
	"strings"

	"example.com/morris/internal/fault"
)

// notation reads a move, a capture, a move number, a mark or a result.
func (s *scanner) notation() error {
	d, t := s.draft, lex(s.rest)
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
		s.seen.dots = d.lastNumber > 0 && d.numberedAt == len(d.moves)
	case fillerToken:
		s.skipFillers()
		return nil
	case dashToken, markToken:
		t.size = s.mark(t)
	case wordToken, endToken:
		if e := readEnding(s.rest); e.size > 0 && d.isGame() {
			return s.ending(e)
		}
		return notAMove(s.rest)
	}
	s.advance(t.size)
	return nil
}

// skipFillers passes over all the fillers that come next on the line. One at a time, each
// would have the line sampled again.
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

// mark gives the last move the verdict that starts with t, if one does, and returns its
// length. Some verdicts on a position have a dash or a slash in them.
func (s *scanner) mark(t token) int {
	word := s.rest[:lexWord(s.rest).size]
	switch word {
	case "+-", "-+", "+/-", "-/+", "+/=", "=/+":
		t = token{kind: markToken, size: len(word)}
	}
	if d := s.draft; t.kind == markToken && len(d.moves) > 0 {
		d.marks = append(d.marks, Mark{len(d.moves), s.rest[:t.size]})
	}
	return t.size
}

// move reads a point, or two with a dash between them.
func (s *scanner) move() error {
	if s.seen.afterword != "" {
		s.line = s.seen.afterwordLine
		return notAMove(firstWord(s.seen.afterword))
	}
	d, text := s.draft, s.rest
	m := draftMove{line: int32(s.line), black: s.seen.dots}
	if s.seen.dots = false; len(d.moves)-d.numberedAt < 2 {
		m.number = int32(d.lastNumber)
	}
	var ok bool
	if m.to, ok = s.spot(); !ok {
		return notAMove(text)
	}
	if s.atSlide() {
		m.from, m.apart = m.to, span(s.rest, blanks) > 0
		s.skipBlanks()
		s.advance(lex(s.rest).size)
		if m.to, ok = s.spot(); !ok {
			return notAMove(text)
		}
	}
	if len(d.moves) > 0 && d.inNumerals() != m.to.numeral() || m.apart && m.from.numeral() != m.to.numeral() {
		return notAMove(text)
	}
	d.moves = append(d.moves, m)
	return nil
}

// atSlide reports whether a dash follows that joins two points. Set off by a blank,
// it does not if no point comes after it, or a whole slide does.
func (s *scanner) atSlide() bool {
	gap := span(s.rest, blanks)
	dash := lex(s.rest[gap:])
	if dash.kind != dashToken || gap == 0 {
		return dash.kind == dashToken
	}
	rest := past(s.rest[gap+dash.size:], blanks)
	point := lex(rest)
	return (point.kind == nameToken || point.kind == digitsToken) && lex(rest[point.size:]).kind != dashToken
}

// take reads a capture and adds it to the last move, however far back that was
// written.
func (s *scanner) take(sign token) error {
	moves, text := s.draft.moves, s.rest
	s.advance(sign.size)
	taken, ok := s.spot()
	if !ok {
		return notAMove(text)
	}
	if len(moves) == 0 {
		return fault.New("loneCapture", "the capture x%s follows no move", taken)
	}
	last := &moves[len(moves)-1]
	if last.take != (spot{}) {
		return fault.New("twoCaptures", "illegal move %sx%s: a move takes at most one stone", last, taken)
	}
	last.take = taken
	return nil
}

// spot reads the next point. It reads nothing if there is none.
func (s *scanner) spot() (found spot, ok bool) {
	gap, t := span(s.rest, blanks), s.peek()
	switch {
	case t.kind == nameToken:
		found = spotOf(s.rest[gap:])
	case t.isNumeral():
		found = spot{digit: byte(t.number)}
	default:
		return spot{}, false
	}
	s.advance(gap + t.size)
	return found, true
}

// peek returns the next token.
func (s *scanner) peek() token { return lex(past(s.rest, blanks)) }

func notAMove(text string) error {
	word := text[:lexWord(text).size]
	return fault.New("notAMove", "%s is not a move: want a form like d6, d6-d5 or d6-d5xc3, and remarks in {braces}",
		quote(cmp.Or(strings.TrimRight(word, quotes), word)))
}
