package record

import "strings"

// A lineSample counts what the start of a line is made of, to tell a title from
// moves. The two mistakes differ: a title taken for moves is refused, but moves
// taken for a title would be skipped. So a line that is mostly notation is
// moves, typing errors and all.
type lineSample struct {
	first    tokenKind
	words    int // not notation
	names    int // d6
	numerals int // PlayOK points
	numbers  int // move numbers
	results  int
}

// sampleSize is how much of a line is looked at, in bytes. A bound keeps the
// reader linear when many games share a line.
const sampleSize = 120

func sampleLine(text string) lineSample {
	if len(text) > sampleSize {
		text = text[:sampleSize]
		if cut := strings.LastIndexAny(text, blanks); cut > 0 {
			text = text[:cut]
		}
	}
	if end := strings.IndexAny(text, "\n{([;"); end >= 0 {
		text = text[:end]
	}
	text = strings.TrimLeft(text, blanks)
	sample := lineSample{first: lex(text).kind}
	for text != "" {
		t := lex(text)
		sample.count(t)
		text = strings.TrimLeft(text[t.size:], blanks)
	}
	return sample
}

func (s *lineSample) count(t token) {
	switch {
	case t.kind == nameToken:
		s.names++
	case t.kind == numberToken:
		s.numbers++
	case t.kind == resultToken:
		s.results++
	case t.kind == digitsToken && t.number >= 1 && t.number <= mostPoints:
		s.numerals++
	case t.kind == digitsToken, t.kind == wordToken:
		s.words++
	}
}

// onlyNotation reports whether the line has notation and nothing else.
func (s lineSample) onlyNotation() bool {
	return s.words == 0 && s.names+s.numerals+s.numbers+s.results > 0
}

// isMoves reports whether the line is to be read as moves.
func (s lineSample) isMoves() bool {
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
