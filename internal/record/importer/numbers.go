package importer

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// atUndottedNumber reports whether digits are a move number and not a PlayOK point,
// as they are before a named move in "1 d6 f4", and at the start of a score sheet's rows.
func (s *scanner) atUndottedNumber(t token) bool {
	raw := s.game
	inOrder := t.number == raw.lastNumber+1
	if s.lineStart && len(raw.moves) == 0 && t.number == 1 && startsRows(s.rest) {
		s.seen.rows = true
	}
	switch {
	case s.seen.rows:
		return s.lineStart
	case raw.inNumerals():
		return false
	case inOrder && s.lineStart && raw.lastNumber > 0 && len(raw.moves) > 0:
		return true
	case inOrder:
		return lex(trimLeft(s.rest[t.size:], blanks+fillers+";*")).kind == nameToken
	}
	return firstToken(s.rest[t.size:]).kind == nameToken
}

// startsRows reports whether a line has three numerals, and the next starts with 2.
// Nobody writes three moves to a line, so the first of each is its number.
func startsRows(text string) bool {
	line := lineAhead(text)
	below, ended := strings.CutPrefix(text[len(line):], "\n")
	row, next := countTokens(line), firstToken(below)
	return ended && row.numerals == 3 && row.onlyNotation() && next.kind == digitsToken && next.number == 2
}

func (s *scanner) number(n int) {
	raw := s.game
	// Unnumbered moves may account for a gap, at one number each.
	if raw.lastNumber > 0 && n > raw.lastNumber+max(1, (len(raw.moves)-raw.numberedAt+1)/2) && !s.seen.gap {
		raw.notes = append(raw.notes, fault.New("numberGap", "the move numbers skip from %d to %d, so moves may be missing", raw.lastNumber, n))
		s.seen.gap = true
	}
	if len(raw.moves) == 0 {
		raw.firstNumber = n
	}
	raw.lastNumber, raw.numberedAt, s.seen.dots = n, len(raw.moves), false
}

// checkPairs returns a note on the first move number that has only one of its two moves, or
// nil. Every later move has then gone to the wrong side. A record that gives each move a number
// of its own gets no note.
func (raw *rawGame) checkPairs(g *morris.Game) error {
	var (
		paired   bool
		halfPair int32
	)
	for i, m := range raw.moves[:g.Len()] {
		white := g.PositionAt(i).Turn() == morris.White
		follows := i > 0 && raw.moves[i-1].number == m.number
		last := i+1 == len(raw.moves) || raw.moves[i+1].number == 0
		switch {
		case m.number == 0:
		case m.black && white && halfPair == 0:
			paired, halfPair = true, m.number
		case follows:
			paired = true
		case halfPair == 0 && white && !last && raw.moves[i+1].number != m.number:
			halfPair = m.number
		}
	}
	if !paired || halfPair == 0 {
		return nil
	}
	return fault.New("halfPair", "move number %d has only one of its two moves, so one may be missing", halfPair)
}
