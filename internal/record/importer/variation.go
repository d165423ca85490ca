package record

import (
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// A draftVariation is what stood in parentheses after so many moves.
type draftVariation struct {
	after int
	text  string
}

// variation sets (moves that were not played) aside, until the rules are known.
func (s *scanner) variation() error {
	opened, text := s.line, s.rest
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
			return ErrDeep
		}
		if s.advance(1); depth == 0 {
			s.draft.variations = append(s.draft.variations, draftVariation{len(s.draft.moves), text[:len(text)-len(s.rest)]})
			return nil
		}
	}
}

// readVariations replays each of d's variations from its place in r's game. One that is
// not legal there, or whose number names another place, is kept as a comment.
func (d *draft) readVariations(r *Record) {
	var remarks draft
	comments, later := []Comment(nil), r.Comments
	for _, written := range d.variations {
		at := min(written.after, r.Game.Len())
		from := branch{at: at, half: int(r.Game.PositionAt(0).Turn()) + at, next: r.Game.PositionAt(at)}
		if d.firstNumber > 1 {
			from.half += 2 * (d.firstNumber - 1)
		}
		if at > 0 {
			from.last = r.Game.PositionAt(at - 1)
		}
		if v, _, ok := from.read(written.text, d.rings); ok && at == written.after {
			r.Variations = append(r.Variations, v)
			continue
		}
		for ; len(later) > 0 && later[0].After <= at; later = later[1:] {
			comments = append(comments, later[0])
		}
		comments = append(comments, Comment{at, oneLine(written.text)})
		if strings.ContainsAny(written.text, "0123456789") { // as every move does, mistyped or not
			remarks.noteRemark(written.text)
		}
	}
	sortVariations(r.Variations)
	r.Comments, r.Notes = slices.Concat(comments, later), append(r.Notes, remarks.notes...)
}

// sortVariations puts one that replaces a move before those that go on from that move, which
// may have been written first.
func sortVariations(all []Variation) {
	slices.SortStableFunc(all, func(a, b Variation) int { return a.After - b.After })
}

// A branch is the place in a line where a variation is written.
type branch struct {
	at         int             // how many of the line's moves come before it
	half       int             // of the next move, as in [line]
	last, next morris.Position // before and after the last of them
}

// read reads the variation at the start of text, and those inside it. It replaces the
// move before it, unless its number is that of the next one.
func (b branch) read(text string, rings bool) (v Variation, rest string, ok bool) {
	s, rest := newScanner(""), text[1:]
	s.draft = new(draft)
	var here branch
	for {
		if rest, ok = s.untilBracket(rest); !ok {
			return v, "", false
		}
		for _, written := range s.draft.moves[len(v.Moves):] {
			if len(v.Moves) == 0 {
				if v.After, here, ok = b.start(written); !ok {
					return v, "", false
				}
			}
			m, err := written.on(here.next.Rules().Variant, rings)
			if err != nil {
				return v, "", false
			}
			next, err := here.next.Play(m)
			if err != nil {
				return v, "", false
			}
			v.Moves, here = append(v.Moves, m), branch{here.at + 1, here.half + 1, here.next, next}
		}
		if len(v.Moves) == 0 {
			return v, "", false
		}
		if rest[0] == ')' {
			sortVariations(v.Variations)
			v.Comments, v.Marks = s.draft.comments, s.draft.marks
			return v, rest[1:], true
		}
		var inner Variation
		if inner, rest, ok = here.read(rest, rings); !ok {
			return v, "", false
		}
		v.Variations = append(v.Variations, inner)
	}
}

// start returns after how many of the line's moves a variation with this first move
// begins, and its own first branch.
func (b branch) start(first draftMove) (after int, start branch, ok bool) {
	named := 2 * (int(first.number) - 1)
	if first.black {
		named++
	}
	switch {
	case b.at > 0 && (first.number == 0 || named == b.half-1):
		return b.at - 1, branch{half: b.half - 1, next: b.last}, true
	case first.number == 0 || named == b.half:
		return b.at, branch{half: b.half, next: b.next}, true
	}
	return 0, branch{}, false
}

// untilBracket reads notation and comments up to the next parenthesis, which the text is
// known to have, and returns the text from there.
func (s *scanner) untilBracket(text string) (rest string, ok bool) {
	for {
		end := strings.IndexAny(text, "(){")
		for isRingPoint(text[end:]) {
			end += len("(2,1)")
			end += strings.IndexAny(text[end:], "(){")
		}
		for s.rest = past(text[:end], blanks); s.rest != ""; s.skipBlanks() {
			if lex(s.rest).kind == resultToken || s.notation() != nil || s.draft.resultLine > 0 {
				return "", false
			}
		}
		if text = text[end:]; text[0] != '{' {
			return text, true
		}
		comment, after, _ := strings.Cut(text[1:], "}")
		s.draft.addComment(comment)
		text = after
	}
}
