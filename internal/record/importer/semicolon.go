package record

import "strings"

// semicolon reads a semicolon, which either separates moves or starts a comment.
func (s *scanner) semicolon() {
	if s.separates() {
		s.seen.separatorLine, s.seen.spacedSeparator = s.line, s.spaced
		s.advance(1)
		return
	}
	s.lineComment()
}

// separates reports whether the semicolon here has moves after it that were played.
// Set off by a blank, it is as likely to give a move that was not, so it needs the
// support of the move numbers or of other semicolons.
func (s *scanner) separates() bool {
	tail := lineAhead(s.rest[1:])
	items := past(tail, "; ")
	item, repeated := sampleLine(items), strings.Contains(items, ";")
	inList := s.seen.separatorLine == s.line && (s.seen.spacedSeparator || !s.spaced)
	switch {
	case items == "", !s.spaced && sampleLine(tail).onlyNotation():
		return true
	case s.lineStart:
		return false
	case inList && (item.onlyNotation() || readEnding(items).size > 0):
		return true
	case !s.holdsOnlyMoves(item) && (!repeated || !sampleList(items).mostlyMoves()):
		return false
	case !s.spaced || inList:
		return true
	}

	d, first := s.draft, lex(items)
	below, _ := strings.CutPrefix(s.rest[1+len(tail):], "\n")
	if below = lineAhead(below); repeated {
		below = ""
	}
	next := firstToken(below)
	if first.kind == numberToken {
		return first.number == d.lastNumber+1 && !next.isNumber(first.number)
	}
	if d.lastNumber > 0 && (len(d.moves)-d.numberedAt >= 2 || next.isNumber(d.lastNumber) || next.kind == nameToken) {
		return false // The pair is whole without it.
	}
	_, belowItems, _ := strings.Cut(below, ";")
	halvesPair := len(d.moves) < 2 || int(d.moves[len(d.moves)-2].line) < s.line
	return repeated || s.seen.spacedSeparator || halvesPair && s.holdsOnlyMoves(sampleLine(belowItems))
}

// holdsOnlyMoves reports whether a sample is moves of this game's kind, mistyped or not.
func (s *scanner) holdsOnlyMoves(item *sample) bool {
	if s.draft.inNumerals() {
		return item.numerals+item.figures > 0 && item.words == item.figures
	}
	return item.names+item.typos > 0 && item.words == item.typos
}

// lineComment reads from a ;, % or # to the end of the line.
func (s *scanner) lineComment() {
	tight := !s.spaced
	text := s.restOfLine()[1:]
	if strings.HasSuffix(text, ";") {
		text = withoutEmptyCells(text)
	}
	comment := sampleList(text)
	// Where semicolons separate moves, or one joins two, it may have been meant to separate.
	listed := s.seen.separatorLine > 0 && (comment.names+comment.typos > 0 || comment.words == 1) ||
		tight && (comment.first == nameToken || comment.first == digitsToken && s.draft.inNumerals())
	if listed || comment.mostlyMoves() || s.holdsOnlyMoves(comment) {
		s.draft.noteRemark(text)
	}
	s.draft.addComment(text)
}
