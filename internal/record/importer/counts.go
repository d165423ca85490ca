package importer

import (
	"strings"
	"unicode/utf8"
)

// counts says what kinds of token the start of a line has, to tell words from moves.
// Words that are taken for moves get an error, but moves that are taken for words would be
// skipped. So a line that is mostly notation counts as moves, even with typing errors.
type counts struct {
	first        tokenKind
	words        uint8 // not notation
	nameTypos    uint8 // of the words, those that look like a named move: dd6
	numeralTypos uint8 // of the words, those that look like PlayOK points: 55, 5/14
	names        uint8 // d6
	numerals     uint8 // PlayOK points
	numbers      uint8 // move numbers
	results      uint8
	signs        uint8 // dashes, dots, marks and captures
}

// lookahead is how much of a line is looked at, in bytes. A bound keeps the
// reader linear when many games share a line.
const lookahead = 120

// lineAhead returns the rest of the line, or as many whole words of it as fit in lookahead bytes.
func lineAhead(text string) string {
	line, _, ended := strings.Cut(text[:min(len(text), lookahead)], "\n")
	if ended || len(text) <= lookahead {
		return line
	}
	if cut := strings.LastIndexAny(line, blanks); cut > 0 {
		return line[:cut]
	}
	return line
}

// countToComment counts the tokens of a line up to anything that may open a comment.
func countToComment(text string) *counts {
	line, _, _ := strings.Cut(lineAhead(text), ";")
	return countTokens(line)
}

// countTokens is countToComment for a line in which semicolons are separators.
func countTokens(text string) *counts {
	line := lineAhead(text)
	for i := range len(line) {
		if c := line[i]; c == '{' || c == '[' || c == '(' && !isSanmillPoint(line[i:]) {
			line = line[:i]
			break
		}
	}
	line = trimLeft(strings.ReplaceAll(line, ";", " "), blanks)
	c := &counts{first: lex(line).kind}
	for t, rest := range tokens(line) {
		// What follows the end of a game says nothing about it.
		if c.results > 1 || c.names > 0 && c.words == 0 && t.kind == wordToken && readWordedResult(rest).size > 0 {
			break
		}
		c.count(t, rest[:t.size])
	}
	return c
}

func (c *counts) count(t token, text string) {
	const longestNameTypo, longestNumeralTypo = len("dd6-d5xc3!?"), len("144")
	switch {
	case t.kind == nameToken:
		c.names++
	case t.kind == numberToken:
		c.numbers++
	case t.kind == resultToken:
		c.results++
	case t.isNumeral():
		c.numerals++
	case t.kind == digitsToken, t.kind == wordToken:
		c.words++
		if len(text) <= longestNameTypo && mentionsMove(text) {
			c.nameTypos++
		} else if len(text) <= longestNumeralTypo && isDigit(text, 0) {
			c.numeralTypos++
		} else if slashes := strings.Count(text, "/"); isDigit(text, 0) && slashes > 0 && slashes != 2 { // no date
			c.numeralTypos++
			c.numerals++
		}
	case t.kind != fillerToken:
		c.signs++
	}
}

// onlyFillers reports whether the line has bullets or the like, and nothing else.
func (c *counts) onlyFillers() bool { return *c == counts{first: fillerToken} }

// onlyNotation reports whether the line has notation and nothing else.
func (c *counts) onlyNotation() bool {
	return c.words == 0 && c.names+c.numerals+c.numbers+c.results > 0
}

// isMoves reports whether the line is to be read as moves, wherever it stands.
func (c *counts) isMoves() bool {
	switch {
	case c.onlyNotation():
		return true
	case c.first == numberToken && c.names > 0:
		return true
	case c.first == numberToken:
		return c.numerals >= c.words && c.numerals > 0
	case c.first == nameToken:
		return c.names >= c.words
	}
	return c.names > c.words
}

// mostlyMoves reports whether at least half of the line is moves, mistyped or not.
func (c *counts) mostlyMoves() bool {
	if named := c.names + c.nameTypos; named > 0 {
		return named >= c.words-c.nameTypos
	}
	return c.numerals > 0 && c.words > 0 && c.words == c.numeralTypos
}

func (c *counts) hasMoves() bool { return c.isMoves() || c.mostlyMoves() }

// mentionsMove reports whether any word of text looks like a move.
func mentionsMove(text string) bool {
	for word := range strings.FieldsFuncSeq(halfWidth(text), separatesWords) {
		if looksLikeMove(word) {
			return true
		}
	}
	return false
}

// looksLikeMove reports whether letters and digits are a move or nearly one: d6,
// dd6, d6f4, 6d, or a digit after a letter of another alphabet.
func looksLikeMove(word string) bool {
	const longest, maxLetters = len("dd6d5xc3"), 2
	isFile := func(i int) bool { return word[i]|0x20 >= 'a' && word[i]|0x20 <= 'g' }
	isRank := func(i int) bool { return i < len(word) && word[i] >= '1' && word[i] <= '7' }
	hasPointAt := func(i int) bool { return isRank(i+1) && isFile(i) }
	switch r, size := utf8.DecodeRuneInString(word); {
	case len(word) > longest:
		return false
	case len(word) == size+1 && r >= utf8.RuneSelf:
		return isRank(size)
	case len(word) == 2 && isRank(0):
		return isFile(1)
	}
	hasPoint, letters := false, 0
	for i := range len(word) {
		if letters++; isDigit(word, i) || word[i]|0x20 == 'x' && hasPointAt(i+1) {
			letters = 0
		}
		if letters > maxLetters {
			return false
		}
		hasPoint = hasPoint || hasPointAt(i)
	}
	return hasPoint
}

// isWordRune reports whether r is a Latin, Greek or Cyrillic letter, near enough.
// Package unicode's tables would add to the page's download.
func isWordRune(r rune) bool {
	return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= 'À' && r <= 'ӿ' && r != '×'
}

func separatesWords(r rune) bool { return !isWordRune(r) && (r < '0' || r > '9') }
