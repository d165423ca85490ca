package importer

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/record"
)

// heading reads what stands above the moves and is no tag or comment: a title, a
// result, a position, or the first of the moves.
func (s *scanner) heading() error {
	line := countToComment(s.rest)
	if line.onlyFillers() {
		s.skip(span(s.rest, fillers+" ,*"))
		return nil
	}
	lead := 0
	if line.words > 0 {
		if s.position() || s.announcement() {
			return nil
		}
		lead = leadIn(s.rest)
	}
	if line.isMoves() && lead == 0 {
		return s.notation()
	}
	mostlyMoves := countTokens(s.rest).mostlyMoves()
	switch mayPlay := (lead > 0 || mostlyMoves) && (line.isMoves() || s.mayStartMoves()); {
	case mayPlay && lead > 0:
		s.title(s.rest[:lead])
		s.advance(lead)
	case mayPlay:
		return notAMove(firstWord(s.rest))
	default:
		text := withoutEmptyCells(s.restOfLine())
		s.title(text)
		s.noteIfMoves(text)
		if line.numerals > 0 {
			s.seen.numeralTitle = text
		}
	}
	return nil
}

func (s *scanner) title(text string) {
	s.game.title = append(append(s.game.title, text...), ' ')
	s.seen.lastTitle = text
}

// announcement reads "Result: 1-0" above the moves, and reports whether it is there.
// "White wins" may as well be a puzzle's title, so it counts only if no game follows.
func (s *scanner) announcement() bool {
	w := readWordedResult(s.rest)
	if w.labelled {
		s.seen.announced = w.result
		s.advance(w.size)
	} else if w.result != morris.Unfinished {
		s.seen.unclaimed = w.result
	}
	return w.labelled
}

// mayStartMoves reports whether the game's moves could begin on this line of words. They
// cannot if the line follows the last game. Nor can they if the moves below start at number 1,
// start with a move that this line names, or are numerals while this line has names.
func (s *scanner) mayStartMoves() bool {
	if s.movesBelow < 0 || len(s.rest) <= s.movesBelow {
		_, below, _ := strings.Cut(s.rest, "\n")
		for below != "" && !countToComment(below).isMoves() {
			_, below, _ = strings.Cut(below, "\n")
		}
		s.movesBelow = len(below)
	}
	if s.movesBelow == 0 {
		return s.games == 0
	}
	below := trimLeft(lineAhead(s.rest[len(s.rest)-s.movesBelow:]), blanks+fillers+dashes+"*")
	first := lex(below)
	if first.kind == nameToken {
		return !isOneOf(below[:first.size], lineAhead(s.rest))
	}
	sameKind := countToComment(below).names > 0 || countToComment(s.rest).names == 0
	return first.number != 1 && sameKind
}

// leadIn returns the length of the words that introduce moves on the same line, or 0.
// They end in a colon, or before move number 1.
func leadIn(text string) int {
	const longest = 1000
	line, _, _ := strings.Cut(text[:min(len(text), longest)], "\n")
	lead, worded := 0, false
	for t, rest := range tokens(line) {
		at, word := len(line)-len(rest), rest[:t.size]
		switch {
		case t.kind == nameToken || t.kind == wordToken && mentionsMove(word):
			if lead > 0 && countTokens(text[lead:]).hasMoves() {
				return lead
			}
			return 0
		case !worded && t.kind != wordToken && t.kind != fillerToken:
			return 0
		case strings.HasSuffix(word, ":"):
			lead, worded = at+t.size, true
		case t.kind == wordToken:
			lead, worded = 0, true
		case t.isNumber(1) && lead == 0:
			lead = at
		}
	}
	return 0
}

// firstWord returns text from its first word that is not notation.
func firstWord(text string) string {
	for t, rest := range tokens(strings.ReplaceAll(lineAhead(text), ";", " ")) {
		if t.kind == wordToken || t.kind == digitsToken && !t.isNumeral() {
			return rest
		}
	}
	return text
}

// atTrailingWords reports whether a line of words follows the moves. Straight under
// them, one that starts with a move or is half moves is more likely a typing error.
func (s *scanner) atTrailingWords() bool {
	if !s.lineStart {
		return false
	}
	line := countTokens(s.rest)
	first := lex(trimLeft(lineAhead(s.rest), blanks+fillers+dashes))
	switch {
	case line.words == line.nameTypos+line.numeralTypos, line.isMoves(), first.kind == numberToken, readWordedResult(s.rest).size > 0:
		return false
	case s.paragraph || s.seen.trailingWords != "":
		return true
	}
	return first.kind == wordToken && !line.mostlyMoves()
}

// trailingWords keeps a line of words as a comment. If a move follows, it refuses the line.
func (s *scanner) trailingWords() {
	text := withoutEmptyCells(s.restOfLine())
	if s.seen.trailingWords == "" {
		s.seen.trailingWords, s.seen.trailingWordsLine = text, s.line
	}
	s.remark(text)
}

// remark keeps as a comment what its writer did not mark as one.
func (s *scanner) remark(text string) {
	s.noteIfMoves(text)
	s.game.addComment(text)
}

// noteIfMoves adds a note if words that are not played may hold a move or a link.
func (s *scanner) noteIfMoves(text string) {
	words := countTokens(text)
	numerals := words.numerals > 0 && (s.game.inNumerals() || words.mostlyMoves()) || startsWithNumerals(text)
	if numerals || mentionsMove(text) || isPointFragments(text) || strings.Contains(text, record.LinkPrefix) {
		s.game.noteRemark(text)
	} else if raw := s.game; len(raw.ringNotes) < maxRemarkNotes && mentionsRings(text) {
		raw.ringNotes = append(raw.ringNotes, remarkNote(text))
	}
}

// startsWithNumerals reports whether text starts as a pair of PlayOK's moves does.
func startsWithNumerals(text string) bool {
	first := lex(text)
	return first.isNumeral() && lex(trimLeft(text[first.size:], blanks)).isNumeral()
}

// isPointFragments reports whether text is only words as short as a point, and starts as a
// point does: "dz", "d 6" or "55".
func isPointFragments(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if len(word) > len("d6") {
			return false
		}
	}
	return span(strings.TrimSpace(text), "abcdefg0123456789") > 0
}
