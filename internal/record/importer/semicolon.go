package importer

import "strings"

// separates reports whether the semicolon here separates moves that were played, and so starts
// no comment. Only moves may follow it. After a blank it is as likely to start a comment that
// suggests a move, so other such semicolons or the move numbers must confirm it.
func (s *scanner) separates() bool {
	tail := lineAhead(s.rest[1:])
	items := trimLeft(tail, "; ")
	item, repeated := countToComment(items), strings.Contains(items, ";")
	inList := s.seen.separatorLine == s.line && (s.seen.spacedSeparator || !s.spaced)
	switch {
	case items == "", !s.spaced && countToComment(tail).onlyNotation():
		return true
	case s.lineStart:
		return false
	case inList && (item.onlyNotation() || readWordedResult(items).size > 0):
		return true
	case !s.holdsOnlyMoves(item) && (!repeated || !countTokens(items).mostlyMoves()):
		return false
	case !s.spaced || inList:
		return true
	}

	raw, first := s.game, lex(items)
	below, _ := strings.CutPrefix(s.rest[1+len(tail):], "\n")
	if below = lineAhead(below); repeated {
		below = ""
	}
	next := firstToken(below)
	if first.kind == numberToken {
		return first.number == raw.lastNumber+1 && !next.isNumber(first.number)
	}
	if raw.lastNumber > 0 && (len(raw.moves)-raw.numberedAt >= 2 || next.isNumber(raw.lastNumber) || next.kind == nameToken) {
		return false // The pair is whole without it.
	}
	_, belowItems, _ := strings.Cut(below, ";")
	halvesPair := len(raw.moves) < 2 || int(raw.moves[len(raw.moves)-2].line) < s.line
	return repeated || s.seen.spacedSeparator || halvesPair && s.holdsOnlyMoves(countToComment(belowItems))
}

// holdsOnlyMoves reports whether the tokens are all moves in this game's notation, mistyped or not.
func (s *scanner) holdsOnlyMoves(item *counts) bool {
	if s.game.inNumerals() {
		return item.numerals+item.numeralTypos > 0 && item.words == item.numeralTypos
	}
	return item.names+item.nameTypos > 0 && item.words == item.nameTypos
}

// lineComment reads from a ;, % or # to the end of the line.
func (s *scanner) lineComment() {
	tight := !s.spaced
	text := s.restOfLine()[1:]
	if strings.HasSuffix(text, ";") {
		text = withoutEmptyCells(text)
	}
	comment := countTokens(text)
	// Where semicolons separate moves, or this one has no blank before it, it may have been
	// meant as a separator too.
	listed := s.seen.separatorLine > 0 && (comment.names+comment.nameTypos > 0 || comment.words == 1) ||
		tight && (comment.first == nameToken || comment.first == digitsToken && s.game.inNumerals())
	if listed || comment.mostlyMoves() || s.holdsOnlyMoves(comment) {
		s.game.noteRemark(text)
	}
	s.game.addComment(text)
}
