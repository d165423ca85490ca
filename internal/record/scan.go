package record

import (
	"strings"

	"example.com/morris/internal/fault"
)

// A scanner cuts text into drafts. It reads each byte a bounded number of
// times, and does not recurse.
type scanner struct {
	rest      string
	line      int
	lineStart bool // no token has been read on this line
	spaced    bool // a blank came before rest
	draft     *draft
}

func newScanner(text string) *scanner { return &scanner{rest: text, line: 1, lineStart: true} }

// next returns the next game, or nil at the end of the text. On an error, line
// is where the trouble starts.
func (s *scanner) next() (*draft, error) {
	s.skipBlanks()
	s.draft = &draft{line: s.line}
	for ; s.rest != "" && !s.atNextGame(); s.skipBlanks() {
		if err := s.item(); err != nil {
			return nil, err
		}
	}
	if !s.draft.isGame() {
		return nil, nil //nolint:nilnil // The end is not an error.
	}
	if d := s.draft; len(d.moves) == 0 && len(d.title) > 0 && d.resultLine == 0 {
		return nil, notAMove(d.title[len(d.title)-1])
	}
	return s.draft, nil
}

// item reads one tag, comment, variation, title line or piece of notation.
func (s *scanner) item() error {
	switch first := s.rest[0]; {
	case first == '[':
		return s.tag()
	case first == '{':
		text, err := s.braces()
		s.comment(text)
		return err
	case first == '(':
		return s.variation()
	case first == ';' && !s.spaced && sampleLine(s.rest[1:]).onlyNotation():
		s.advance(1) // It separates moves.
	case first == ';', s.lineStart && (first == '%' || first == '#'):
		s.comment(s.restOfLine()[1:])
	case len(s.draft.moves) == 0 && s.draft.lastNumber == 0 && !sampleLine(s.rest).isMoves():
		s.draft.title = append(s.draft.title, s.restOfLine())
	default:
		return s.notation()
	}
	return nil
}

// atNextGame reports whether the game is complete. It is after its result, and
// where tags or move 1 start again, perhaps under a title.
func (s *scanner) atNextGame() bool {
	d := s.draft
	if d.resultLine > 0 {
		return s.line > d.resultLine || s.rest[0] != '{'
	}
	if len(d.moves) == 0 {
		return false
	}
	rest := s.rest
	if s.lineStart && lex(rest).kind == wordToken && !strings.ContainsAny(rest[:1], "[{(;%#") && !sampleLine(rest).isMoves() {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = strings.TrimLeft(rest, blanks)
	}
	if strings.HasPrefix(rest, "[") {
		return true
	}
	t := lex(rest)
	if t.kind != numberToken || t.number != 1 || (len(d.moves) == 1 && len(rest) == len(s.rest)) {
		return false
	}
	after := lex(strings.TrimLeft(rest[t.size:], blanks)).kind
	return after != dotsToken && after != dashToken
}

// tag reads [Name "value"]. The quotes may be curly or missing.
func (s *scanner) tag() error {
	body := strings.TrimLeft(s.rest[1:], " ")
	end := strings.IndexAny(body, " \n]\"“„")
	if end <= 0 || !isTagName(body[:end]) {
		return s.badTag()
	}
	value, rest, ok := tagValue(strings.TrimLeft(body[end:], " "))
	if !ok {
		return s.badTag()
	}
	s.draft.tags = append(s.draft.tags, draftTag{Tag{body[:end], value}, s.line})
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
	const quotes = `"“”„`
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
			if rest, ok := strings.CutPrefix(strings.TrimLeft(text[i+len(string(r)):], " "), "]"); ok {
				return built.String(), rest, true
			}
		}
		built.WriteRune(r)
	}
	return "", "", false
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

func (s *scanner) comment(text string) {
	if text = oneLine(text); text != "" {
		s.draft.comments = append(s.draft.comments, Comment{len(s.draft.moves), text})
	}
}

// variation passes over (moves that were not played).
func (s *scanner) variation() error {
	opened := s.line
	for depth := 0; ; {
		i := strings.IndexAny(s.rest, "(){")
		if i < 0 {
			s.line = opened
			return fault.New("openVariation", "a variation opens with ( and is never closed")
		}
		s.advance(i)
		switch s.rest[0] {
		case '{':
			if _, err := s.braces(); err != nil {
				return err
			}
			continue
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth > MaxNesting {
			return fault.New("deepVariations", "variations are nested more than %d deep", MaxNesting)
		}
		if s.advance(1); depth == 0 {
			s.draft.variations++
			return nil
		}
	}
}

func (s *scanner) restOfLine() string {
	text, _, _ := strings.Cut(s.rest, "\n")
	s.advance(len(text))
	return text
}

func (s *scanner) advance(n int) {
	s.line += strings.Count(s.rest[:n], "\n")
	s.rest, s.lineStart, s.spaced = s.rest[n:], false, false
}

func (s *scanner) skipBlanks() {
	if n := span(s.rest, blanks); n > 0 {
		line, lineStart := s.line, s.lineStart
		s.advance(n)
		s.lineStart, s.spaced = lineStart || s.line > line, true
	}
}
