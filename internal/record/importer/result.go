package record

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// An ending is a result in words, in one of the page's languages: "Black resigns",
// or "Result: 1-0".
type ending struct {
	size     int // in bytes; 0 if there is no ending
	result   morris.Result
	resigned bool // and no side is named
	labelled bool // by a word such as "Result"
}

type side uint8

const (
	noSide side = iota
	whiteSide
	blackSide
)

// sideNamed reads a word in lower case.
func sideNamed(word string) side {
	switch {
	case isOneOf(word, whiteWords):
		return whiteSide
	case isOneOf(word, blackWords):
		return blackSide
	}
	return noSide
}

// readEnding reads an ending at the start of text. It knows every word up to the end
// of the line, a comment or a score, or else it is a remark that it cannot judge.
func readEnding(text string) ending {
	var (
		e     ending
		named side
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
			if named = sideNamed(word); verb != "" && !e.add(verb, named) {
				return ending{}
			}
			verb = ""
		} else if named == noSide && verb == "" && needsSide(word) {
			verb = word
		} else if !e.add(word, named) {
			return ending{}
		}
		if size == 0 {
			return ending{}
		}
		rest = rest[size:]
	}
	switch e.size = len(line) - len(rest); {
	case verb != "":
	case e.result != morris.Unfinished || e.resigned:
		return e
	case e.labelled && score.kind == resultToken:
		e.size, e.result = e.size+score.size, score.result
		return e
	}
	return ending{}
}

func needsSide(word string) bool {
	return (isOneOf(word, winWords) || isOneOf(word, lossWords)) && !isOneOf(word, resignationWords)
}

// add takes in a word that is said of a side, and reports whether it fits.
func (e *ending) add(word string, named side) bool {
	mover := morris.Color(named - whiteSide)
	said := e.result
	switch {
	case isOneOf(word, resultWords):
		e.labelled = true
	case isOneOf(word, idleWords):
	case isOneOf(word, drawWords):
		said = morris.Draw
	case named == noSide:
		e.resigned = isOneOf(word, resignationWords)
		return e.resigned
	case isOneOf(word, winWords):
		said = morris.WinFor(mover)
	case isOneOf(word, lossWords):
		said = morris.WinFor(mover.Opponent())
	default:
		return false
	}
	fits := e.result == morris.Unfinished || e.result == said
	e.result = said
	return fits
}

// ending reads an ending after the moves. With more moves straight after it, it was
// only a remark.
func (s *scanner) ending(e ending) error {
	d, text := s.draft, s.rest
	s.advance(e.size)
	gap := s.rest[:span(s.rest, blanks)]
	if next := s.peek(); (next.kind == nameToken || next.isNumeral()) && strings.Count(gap, "\n") < 2 {
		return notAMove(text)
	}
	d.resigned = d.resigned || e.resigned
	d.resultLine = s.line
	return d.state(e.result)
}

// state takes in a result that is given outside the tags.
func (d *draft) state(result morris.Result) error {
	switch {
	case d.result == morris.Unfinished:
		d.result = result
	case result != morris.Unfinished && result != d.result:
		return fault.New("twoEndings", "the record gives two results, %s and %s", d.result, result)
	}
	return nil
}
