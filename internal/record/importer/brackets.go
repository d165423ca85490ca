package importer

import (
	"strings"

	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// atTag reports whether a tag starts here. Square brackets without quotes, on a
// line of moves, hold a remark or a capture.
func (s *scanner) atTag() bool {
	if !startsTag(s.rest) {
		return false
	}
	text, closed := bracketed(s.rest)
	amongMoves := len(s.game.moves) > 0 && !s.lineStart
	return !amongMoves || !closed || strings.ContainsAny(text, record.Quotes)
}

func startsTag(text string) bool { return strings.HasPrefix(text, "[") && timestampSize(text) == 0 }

// timestampSize returns the length of the [12:01] with which a chat starts a line, or 0.
func timestampSize(text string) int {
	if text[0] != '[' || !isDigit(text, 1) {
		return 0
	}
	time, closed := bracketed(text)
	if !closed || !strings.Contains(time, ":") || strings.ContainsAny(time, record.Quotes) {
		return 0
	}
	return len(time) + len("[]")
}

// bracketed returns what the [ at the start of text holds, if it is closed soon and on the
// same line.
func bracketed(text string) (inside string, closed bool) {
	inside, _, closed = strings.Cut(lineAhead(text[1:]), "]")
	return inside, closed
}

// tag reads a tag. Without quotes, one that is named like a move is more likely two moves.
func (s *scanner) tag() error {
	tag, rest, ok := record.CutTag(s.rest)
	_, value, _ := strings.Cut(s.rest, tag.Name)
	if !ok || looksLikeMove(tag.Name) && span(trimLeft(value, " "), record.Quotes) == 0 {
		return fault.New("badTag", `bad tag %s: want a form like [White "Name"]`, record.Quote(s.restOfLine()))
	}
	s.game.tags = append(s.game.tags, record.WrittenTag{Tag: tag, Line: s.line})
	s.advance(len(s.rest) - len(rest))
	return nil
}

// atBracketedCapture reports whether (xc4) or [xc4] is the capture of the last move.
// If that move has a capture already, this is a variation.
func (s *scanner) atBracketedCapture() bool {
	moves := s.game.moves
	if len(moves) == 0 || moves[len(moves)-1].take != (rawPoint{}) || s.rest[0] != '(' && s.rest[0] != '[' {
		return false
	}
	text := trimLeft(s.rest[1:], " ")
	sign := lex(text)
	if sign.kind != takeToken {
		return false
	}
	text = trimLeft(text[sign.size:], " ")
	point := lex(text)
	text = trimLeft(text[point.size:], " ")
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
