package record

import (
	"strings"
	"unicode/utf8"
)

// A sample counts what the start of a line is made of, to tell words from moves.
// The two mistakes differ: words taken for moves are refused, but moves taken for
// words would be skipped. So a line that is mostly notation is moves, typing errors
// and all.
type sample struct {
	first    tokenKind
	words    uint8 // not notation
	typos    uint8 // of the words, those that look like a named move: dd6
	figures  uint8 // of the words, those that look like PlayOK points: 55, 5/14
	names    uint8 // d6
	numerals uint8 // PlayOK points
	numbers  uint8 // move numbers
	results  uint8
	signs    uint8 // dashes, dots, marks and captures
}

// sampleSize is how much of a line is looked at, in bytes. A bound keeps the
// reader linear when many games share a line.
const sampleSize = 120

// lineAhead returns the rest of the line, or as many whole words of it as fit a sample.
func lineAhead(text string) string {
	line, _, ended := strings.Cut(text[:min(len(text), sampleSize)], "\n")
	if ended || len(text) <= sampleSize {
		return line
	}
	if cut := strings.LastIndexAny(line, blanks); cut > 0 {
		return line[:cut]
	}
	return line
}

// sampleLine samples a line up to anything that may open a comment.
func sampleLine(text string) *sample {
	line, _, _ := strings.Cut(lineAhead(text), ";")
	return sampleList(line)
}

// sampleList is sampleLine for a line in which semicolons are separators.
func sampleList(text string) *sample {
	line := lineAhead(text)
	for i := range len(line) {
		if c := line[i]; c == '{' || c == '[' || c == '(' && !isRingPoint(line[i:]) {
			line = line[:i]
			break
		}
	}
	line = past(strings.ReplaceAll(line, ";", " "), blanks)
	s := &sample{first: lex(line).kind}
	for t, rest := range tokens(line) {
		// What follows the end of a game says nothing about it.
		if s.results > 1 || s.names > 0 && s.words == 0 && t.kind == wordToken && readEnding(rest).size > 0 {
			break
		}
		s.count(t, rest[:t.size])
	}
	return s
}

func (s *sample) count(t token, text string) {
	const longestTypo, longestFigure = len("dd6-d5xc3!?"), len("144")
	switch {
	case t.kind == nameToken:
		s.names++
	case t.kind == numberToken:
		s.numbers++
	case t.kind == resultToken:
		s.results++
	case t.isNumeral():
		s.numerals++
	case t.kind == digitsToken, t.kind == wordToken:
		s.words++
		if len(text) <= longestTypo && mentionsMove(text) {
			s.typos++
		} else if len(text) <= longestFigure && isDigit(text, 0) {
			s.figures++
		} else if slashes := strings.Count(text, "/"); isDigit(text, 0) && slashes > 0 && slashes != 2 { // no date
			s.figures++
			s.numerals++
		}
	case t.kind != fillerToken:
		s.signs++
	}
}

// onlyFillers reports whether the line has bullets or the like, and nothing else.
func (s *sample) onlyFillers() bool { return *s == sample{first: fillerToken} }

// onlyNotation reports whether the line has notation and nothing else.
func (s *sample) onlyNotation() bool {
	return s.words == 0 && s.names+s.numerals+s.numbers+s.results > 0
}

// isMoves reports whether the line is to be read as moves, wherever it stands.
func (s *sample) isMoves() bool {
	switch {
	case s.onlyNotation():
		return true
	case s.first == numberToken && s.names > 0:
		return true
	case s.first == numberToken:
		return s.numerals >= s.words && s.numerals > 0
	case s.first == nameToken:
		return s.names >= s.words
	}
	return s.names > s.words
}

// mostlyMoves reports whether at least half of the line is moves, or slips of the
// hand for them.
func (s *sample) mostlyMoves() bool {
	if named := s.names + s.typos; named > 0 {
		return named >= s.words-s.typos
	}
	return s.numerals > 0 && s.words > 0 && s.words == s.figures
}

func (s *sample) hasMoves() bool { return s.isMoves() || s.mostlyMoves() }

// mentionsMove reports whether any word of text looks like a move.
func mentionsMove(text string) bool {
	for word := range strings.FieldsFuncSeq(narrow(text), partsWords) {
		if looksLikeMove(word) {
			return true
		}
	}
	return false
}

// looksLikeMove reports whether letters and digits are a move or nearly one: d6,
// dd6, d6f4, 6d, or a digit after a letter of another alphabet.
func looksLikeMove(word string) bool {
	const longest, mostLetters = len("dd6d5xc3"), 2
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
		if letters > mostLetters {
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

func partsWords(r rune) bool { return !isWordRune(r) && (r < '0' || r > '9') }
