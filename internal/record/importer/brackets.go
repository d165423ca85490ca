package record

import (
	"strings"

	"example.com/morris/internal/fault"
)

// atTag reports whether a tag starts here. Square brackets without quotes, on a
// line of moves, hold a remark or a capture.
func (s *scanner) atTag() bool {
	if !startsTag(s.rest) {
		return false
	}
	text, closed := bracketed(s.rest, "]")
	amongMoves := len(s.draft.moves) > 0 && !s.lineStart
	return !amongMoves || !closed || strings.ContainsAny(text, quotes)
}

func startsTag(text string) bool { return strings.HasPrefix(text, "[") && timeSize(text) == 0 }

// timeSize returns the length of the [12:01] with which a chat starts a line, or 0.
func timeSize(text string) int {
	if text[0] != '[' || !isDigit(text, 1) {
		return 0
	}
	time, closed := bracketed(text, "]")
	if !closed || !strings.Contains(time, ":") || strings.ContainsAny(time, quotes) {
		return 0
	}
	return len(time) + len("[]")
}

// bracketed returns what the bracket at the start of text holds, if it is closed
// soon and on the same line.
func bracketed(text, closer string) (inside string, closed bool) {
	inside, _, closed = strings.Cut(lineAhead(text[1:]), closer)
	return inside, closed
}

// tag reads [Name "value"]. The quotes may be curly or missing.
func (s *scanner) tag() error {
	body := past(s.rest[1:], " ")
	end := strings.IndexAny(body, " \n]\"“„")
	if end <= 0 || !isTagName(body[:end]) {
		return s.badTag()
	}
	name, written := body[:end], past(body[end:], " ")
	value, rest, ok := tagValue(written)
	if !ok || looksLikeMove(name) && span(written, quotes) == 0 {
		return s.badTag()
	}
	s.draft.addTag(Tag{name, value}, s.line)
	s.advance(len(s.rest) - len(rest))
	return nil
}

func (s *scanner) badTag() error {
	return fault.New("badTag", `bad tag %s: want a form like [White "Name"]`, quote(s.restOfLine()))
}

func isTagName(name string) bool {
	for i := range len(name) {
		if !isLetter(name, i) && !isDigit(name, i) && name[i] != '_' {
			return false
		}
	}
	return name != ""
}

// tagValue reads a value and the bracket after it. A quote closes the value
// only before that bracket, since not every program escapes the others.
func tagValue(text string) (value, rest string, ok bool) {
	var (
		built           strings.Builder
		quoted, escaped bool
	)
	for i, r := range text {
		isQuote := strings.ContainsRune(quotes, r)
		switch {
		case r == '\n':
			return "", "", false
		case escaped:
			escaped = false
		case i == 0 && isQuote:
			quoted = true
			continue
		case r == '\\' && (strings.HasPrefix(text[i+1:], `\`) || span(text[i+1:min(i+4, len(text))], quotes) > 0):
			escaped = true
			continue
		case r == ']' && !quoted:
			return strings.TrimSpace(built.String()), text[i+1:], true
		case isQuote && quoted:
			if rest, ok := strings.CutPrefix(past(text[i+len(string(r)):], " "), "]"); ok {
				return built.String(), rest, true
			}
		}
		built.WriteRune(r)
	}
	return "", "", false
}

// squareRemark reads [text] that is no tag.
func (s *scanner) squareRemark() {
	text, _ := bracketed(s.rest, "]")
	s.remark(text)
	s.advance(len(text) + len("[]"))
}

// atBracketedCapture reports whether (xc4) or [xc4] is the capture of the last move.
// Beside another capture it is one that was not chosen.
func (s *scanner) atBracketedCapture() bool {
	moves := s.draft.moves
	if len(moves) == 0 || moves[len(moves)-1].take != (spot{}) || s.rest[0] != '(' && s.rest[0] != '[' {
		return false
	}
	text := past(s.rest[1:], " ")
	sign := lex(text)
	if sign.kind != takeToken {
		return false
	}
	text = past(text[sign.size:], " ")
	point := lex(text)
	text = past(text[point.size:], " ")
	return (point.kind == nameToken || point.isNumeral()) && span(text, ")]") > 0 && firstToken(text[1:]).kind != takeToken
}

func (s *scanner) bracketedCapture() error {
	s.advance(1)
	s.skipBlanks()
	if err := s.take(lex(s.rest)); err != nil {
		return err
	}
	s.skipBlanks()
	s.advance(1)
	return nil
}

// braces reads {text}.
func (s *scanner) braces() (string, error) {
	text, _, ok := strings.Cut(s.rest[1:], "}")
	if !ok {
		return "", fault.New("openComment", "a comment opens with { and is never closed")
	}
	s.advance(len(text) + len("{}"))
	return text, nil
}
