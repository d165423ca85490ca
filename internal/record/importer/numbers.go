package record

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// atUndottedNumber reports whether digits are a move number and not a PlayOK point,
// as in "1 d6 f4" and in the rows of a score sheet.
func (s *scanner) atUndottedNumber(t token) bool {
	d := s.draft
	inOrder := t.number == d.lastNumber+1
	if s.lineStart && len(d.moves) == 0 && t.number == 1 && startsRows(s.rest) {
		s.seen.rows = true
	}
	switch {
	case s.seen.rows:
		return s.lineStart
	case d.inNumerals():
		return false
	case inOrder && s.lineStart && d.lastNumber > 0 && len(d.moves) > 0:
		return true
	case inOrder:
		return lex(past(s.rest[t.size:], blanks+fillers+";*")).kind == nameToken
	}
	return firstToken(s.rest[t.size:]).kind == nameToken
}

// startsRows reports whether a line has three numerals, and the next starts with 2.
// Nobody writes three moves to a line, so the first of each is its number.
func startsRows(text string) bool {
	line := lineAhead(text)
	below, ended := strings.CutPrefix(text[len(line):], "\n")
	row, next := sampleList(line), firstToken(below)
	return ended && row.numerals == 3 && row.onlyNotation() && next.kind == digitsToken && next.number == 2
}

func (s *scanner) number(n int) {
	d := s.draft
	// Unnumbered moves may account for a gap, at one number each.
	if d.lastNumber > 0 && n > d.lastNumber+max(1, (len(d.moves)-d.numberedAt+1)/2) && !s.seen.gap {
		d.notes = append(d.notes, fault.New("numberGap", "the move numbers skip from %d to %d, so moves may be missing", d.lastNumber, n))
		s.seen.gap = true
	}
	if len(d.moves) == 0 {
		d.firstNumber = n
	}
	d.lastNumber, d.numberedAt, s.seen.dots = n, len(d.moves), false
}

// checkPairs returns a note on the first move number that has lost half of its pair,
// or nil. The moves after it went to the other side. A record may also give every
// move a number of its own.
func (d *draft) checkPairs(g *morris.Game) error {
	var (
		paired bool
		lone   int32
	)
	for i, m := range d.moves[:g.Len()] {
		white := g.PositionAt(i).Turn() == morris.White
		follows := i > 0 && d.moves[i-1].number == m.number
		last := i+1 == len(d.moves) || d.moves[i+1].number == 0
		switch {
		case m.number == 0:
		case m.black && white && lone == 0:
			paired, lone = true, m.number
		case follows:
			paired = true
		case lone == 0 && white && !last && d.moves[i+1].number != m.number:
			lone = m.number
		}
	}
	if !paired || lone == 0 {
		return nil
	}
	return fault.New("halfPair", "move number %d has only one of its two moves, so one may be missing", lone)
}
