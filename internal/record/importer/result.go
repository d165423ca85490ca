package importer

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// A wordedResult is a result in words, in one of the page's languages: "Black resigns",
// or "Result: 1-0".
type wordedResult struct {
	size     int // in bytes; 0 if there is none
	result   morris.Result
	resigned bool // by the side to move, as no side is named
	labelled bool // a word such as "Result" comes first
}

// noSide stands for a colour where none has been named.
const noSide = morris.Black + 1

// sideNamed reads a word in lower case.
func sideNamed(word string) morris.Color {
	switch {
	case isOneOf(word, whiteWords):
		return morris.White
	case isOneOf(word, blackWords):
		return morris.Black
	}
	return noSide
}

// readWordedResult reads a result in words at the start of text. Every word up to the end of
// the line, a comment or a score must be in the vocabulary. Otherwise the text is a remark,
// whose meaning cannot be known.
func readWordedResult(text string) wordedResult {
	var (
		w     wordedResult
		named = noSide
		verb  string // it has come before its side, as in "Ganan las blancas"
		score token
	)
	line, _, _ := strings.Cut(lineAhead(text), "{")
	rest := line
	for rest != "" {
		if score = lex(rest); score.kind == resultToken {
			break
		}
		size := len(rest) - len(strings.TrimLeftFunc(rest, isWordRune))
		if size == 0 {
			size = span(rest, " ,;:.!("+dashes+fillers)
			if score.kind == fillerToken {
				size = score.size
			}
		} else if word := strings.ToLower(rest[:size]); sideNamed(word) != noSide {
			if named = sideNamed(word); verb != "" && !w.add(verb, named) {
				return wordedResult{}
			}
			verb = ""
		} else if named == noSide && verb == "" && needsSide(word) {
			verb = word
		} else if !w.add(word, named) {
			return wordedResult{}
		}
		if size == 0 {
			return wordedResult{}
		}
		rest = rest[size:]
	}
	switch w.size = len(line) - len(rest); {
	case verb != "":
	case w.result != morris.Unfinished || w.resigned:
		return w
	case w.labelled && score.kind == resultToken:
		w.size, w.result = w.size+score.size, score.result
		return w
	}
	return wordedResult{}
}

func needsSide(word string) bool {
	return (isOneOf(word, winWords) || isOneOf(word, lossWords)) && !isOneOf(word, resignationWords)
}

// add applies a word to the side that was last named. It reports whether the word is known,
// and agrees with those before it.
func (w *wordedResult) add(word string, named morris.Color) bool {
	said := w.result
	switch {
	case isOneOf(word, resultWords):
		w.labelled = true
	case isOneOf(word, neutralWords):
	case isOneOf(word, drawWords):
		said = morris.Draw
	case named == noSide:
		w.resigned = isOneOf(word, resignationWords)
		return w.resigned
	case isOneOf(word, winWords):
		said = morris.WinFor(named)
	case isOneOf(word, lossWords):
		said = morris.WinFor(named.Opponent())
	default:
		return false
	}
	fits := w.result == morris.Unfinished || w.result == said
	w.result = said
	return fits
}

// wordedResult ends the game with a result in words. If moves follow it directly, it was a
// remark among the moves, and is refused.
func (s *scanner) wordedResult(w wordedResult) error {
	raw, text := s.game, s.rest
	s.advance(w.size)
	gap := s.rest[:span(s.rest, blanks)]
	if next := s.peek(); (next.kind == nameToken || next.isNumeral()) && strings.Count(gap, "\n") < 2 {
		return notAMove(text)
	}
	raw.resigned = raw.resigned || w.resigned
	raw.resultLine = s.line
	return raw.setResult(w.result)
}

// setResult records a result that is given outside the tags.
func (raw *rawGame) setResult(result morris.Result) error {
	switch {
	case raw.result == morris.Unfinished:
		raw.result = result
	case result != morris.Unfinished && result != raw.result:
		return fault.New("twoEndings", "the record gives two results, %s and %s", raw.result, result)
	}
	return nil
}
