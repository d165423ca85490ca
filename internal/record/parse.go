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

	main, end := p.line(Cursor{Ply: int(start.Turn()), Next: start}, 0)
	result, ok := parseResult(end)
	if !ok || p.word() != "" {
		return Record{}, errForm
	}
	h.Unescape(main.Annotations)
	r := Record{Game: morris.NewGame(start), Tags: h.Tags, Annotations: main.Annotations}
	for _, m := range main.Moves {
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

// A parser holds the text that is still to be read.
type parser struct{ rest string }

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

// line reads the main line from here, or at a depth above 0 a variation that is written here.
// It returns the line with the first word that is no part of it.
func (p *parser) line(here Cursor, depth int) (v Variation, end string) {
	placed := depth == 0 // A variation is placed by its first move number.
	earliest := 0        // The variations in a line are in order.
	for {
		word, after := p.word(), len(v.Moves)
		digits, dots, numbered := strings.Cut(word, ".")
		switch {
		case strings.HasPrefix(word, "{") && strings.HasSuffix(word, "}"):
			if text := OneLine(word[1 : len(word)-1]); text != "" {
				v.Comments = append(v.Comments, Comment{after, text})
			}
		case numbered:
			number, err := strconv.Atoi(digits)
			if !placed {
				v.After, here, placed = here.Branch(number, dots == "..")
			}
			if err != nil || !placed || dots != "" && dots != ".." {
				return v, word
			}
		case !placed:
			return v, word
		case IsMark(word) && after > 0:
			v.Marks = append(v.Marks, Mark{after, word})
		case word == "(" && depth < MaxNesting:
			inner, end := p.line(here, depth+1)
			if end != ")" || len(inner.Moves) == 0 || inner.After < earliest {
				return v, word
			}
			v.Variations, earliest = append(v.Variations, inner), inner.After
		default:
			m, err := here.Next.Rules().Variant.ParseMove(word)
			if err != nil || here.Play(m) != nil {
				return v, word
			}
			v.Moves = append(v.Moves, m)
		}
	}
}
