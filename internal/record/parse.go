package record

import (
	"errors"
	"strconv"
	"strings"

	"example.com/morris"
)

var errForm = errors.New("the text is not a record as Morris writes it")

// Parse reads back what [Record.String] wrote, in this release or an earlier one.
func Parse(text string) (Record, error) {
	p := parser{rest: Plain(text)}
	var tags []WrittenTag
	for strings.HasPrefix(p.rest, "[") {
		tag, rest, ok := CutTag(p.rest)
		if !ok {
			return Record{}, errForm
		}
		tags, p.rest = append(tags, WrittenTag{tag, len(tags) + 1}), strings.TrimSpace(rest)
	}
	h, refusal := ReadHeader(tags, morris.DefaultRules(), parseResult)
	if refusal != nil {
		return Record{}, refusal
	}
	start, err := h.Start(h.Rules.Variant)
	if err != nil {
		return Record{}, err
	}

	p.variant = start.Rules().Variant
	main, end := p.line(int(start.Turn()), 0)
	result, ok := parseResult(end)
	if !ok || p.word() != "" || !main.legalFrom(start) {
		return Record{}, errForm
	}
	h.Unescape(main.Annotations)
	r := Record{Game: morris.NewGame(start), Tags: h.Tags, Annotations: main.Annotations}
	for _, m := range main.moves {
		if TooQuiet(r.Game) || r.Game.Play(m) != nil { // Only a game knows of repetition.
			return Record{}, errForm
		}
	}
	if !r.Game.Over() {
		r.Stated = result
	}
	return r, nil
}

func parseResult(text string) (morris.Result, bool) {
	for result := morris.Unfinished; result <= morris.Draw; result++ {
		if text == result.String() {
			return result, true
		}
	}
	return morris.Unfinished, false
}

// A parser reads the text after the tags.
type parser struct {
	rest    string
	variant morris.Variant
}

// word returns the next parenthesis, {comment}, move number, move, mark or result, or ""
// at the end.
func (p *parser) word() string {
	text := strings.TrimLeft(p.rest, " \n")
	size := strings.IndexAny(text, " \n()")
	switch {
	case strings.HasPrefix(text, "{"):
		size = max(strings.IndexByte(text, '}'), 0) + 1
	case size < 0:
		size = len(text)
	case size == 0:
		size = 1
	}
	if mark := strings.IndexAny(text[:size], "!?"); mark > 0 && text[0] >= 'a' && text[0] <= 'z' {
		size = mark // It is joined to its move.
	}
	p.rest = text[size:]
	return text[:size]
}

// line reads a line inside depth parentheses, and returns it with the first word that is no
// part of it. The number of a variation's first move says where it starts.
func (p *parser) line(firstPly, depth int) (l line, end string) {
	l.firstPly = firstPly
	earliest := 0 // where the next variation may start
	for {
		word, after := p.word(), len(l.moves)
		digits, dots, dotted := strings.Cut(word, ".")
		switch {
		case strings.HasPrefix(word, "{") && strings.HasSuffix(word, "}"):
			if text := OneLine(word[1 : len(word)-1]); text != "" {
				l.Comments = append(l.Comments, Comment{after, text})
			}
		case IsMark(word) && after > 0:
			l.Marks = append(l.Marks, Mark{after, word})
		case word == "(" && depth < MaxNesting:
			v, end := p.line(-1, depth+1)
			at := v.firstPly - l.firstPly
			if end != ")" || len(v.moves) == 0 || at < max(earliest, after-1) || at > after {
				return l, word
			}
			l.Variations, earliest = append(l.Variations, Variation{at, v.moves, v.Annotations}), at
		case dotted:
			number, err := strconv.Atoi(digits)
			if err != nil || dots != "" && dots != ".." {
				return l, word
			}
			if l.firstPly < 0 {
				l.firstPly = 2*(number-1) + len(dots)/2
			}
		default:
			m, err := p.variant.ParseMove(word)
			if err != nil {
				return l, word
			}
			l.moves = append(l.moves, m)
		}
	}
}

// legalFrom reports whether the line and all its variations can be played.
func (l line) legalFrom(start morris.Position) bool {
	positions := []morris.Position{start}
	for i, m := range l.moves {
		next, err := positions[i].Play(m)
		if err != nil {
			return false
		}
		positions = append(positions, next)
	}
	for _, v := range l.Variations {
		if !(line{moves: v.Moves, Annotations: v.Annotations}).legalFrom(positions[v.After]) {
			return false
		}
	}
	return true
}
