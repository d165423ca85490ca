package record

import (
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
		if d.isGame() {
			d.result, d.resultLine = t.result, s.line
		}
	case dashToken, dotsToken, markToken:
	case wordToken, endToken:
		return notAMove(s.rest)
	}
	s.advance(t.size)
	return nil
}

// atUndottedNumber reports whether digits number a named move, as in "1 d6 f4".
func (s *scanner) atUndottedNumber(t token) bool {
	if moves := s.draft.moves; len(moves) > 0 && moves[0].to.numeral() {
		return false
	}
	return s.peek(t.size).kind == nameToken
}

func (s *scanner) number(n int) {
	d := s.draft
	// Unnumbered moves may account for a gap, at one number each.
	if d.lastNumber > 0 && n > d.lastNumber+max(1, (len(d.moves)-d.numberedAt+1)/2) && len(d.notes) == 0 {
		d.notes = append(d.notes, fault.New("numberGap", "the move numbers skip from %d to %d, so moves may be missing", d.lastNumber, n))
	}
	if len(d.moves) == 0 {
		d.firstNumber = n
	}
	d.lastNumber, d.numberedAt = n, len(d.moves)
}

// move reads a point, or two with a dash between them.
func (s *scanner) move() error {
	d, text := s.draft, s.rest
	m := draftMove{line: int32(s.line)}
	if len(d.moves)-d.numberedAt < 2 {
		m.number = int32(d.lastNumber)
	}
	var ok bool
	if m.to, ok = s.spot(); !ok {
		return notAMove(text)
	}
	if s.atSlide() {
		s.skipBlanks()
		s.advance(lex(s.rest).size)
		m.from = m.to
		if m.to, ok = s.spot(); !ok {
			return notAMove(text)
		}
	}
	if len(d.moves) > 0 && d.moves[0].to.numeral() != m.to.numeral() {
		return notAMove(text)
	}
	d.moves = append(d.moves, m)
	return nil
}

// atSlide reports whether a dash follows that joins two points. One that stands
// alone, with no point after it, is only the blank half of a pair.
func (s *scanner) atSlide() bool {
	gap := span(s.rest, blanks)
	dash := lex(s.rest[gap:])
	if dash.kind != dashToken {
		return false
	}
	after := s.peek(gap + dash.size).kind
	return gap == 0 || after == nameToken || after == digitsToken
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
	gap := span(s.rest, blanks)
	switch t := s.peek(0); {
	case t.kind == nameToken:
		found = spot{s.rest[gap] | 0x20, s.rest[gap+1]}
		s.advance(gap + t.size)
	case t.kind == digitsToken && t.number >= 1 && t.number <= mostPoints:
		found = spot{digit: byte(t.number)}
		s.advance(gap + t.size)
	}
	return found, found != spot{}
}

// peek returns the first token at or after an offset.
func (s *scanner) peek(offset int) token { return lex(strings.TrimLeft(s.rest[offset:], blanks)) }

func notAMove(text string) error {
	return fault.New("notAMove", "%s is not a move: want a form like d6, d6-d5 or d6-d5xc3, and remarks in {braces}",
		quote(text[:lexWord(text).size]))
}
