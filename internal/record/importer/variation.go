package importer

import (
	"slices"
	"strings"

	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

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
		if depth > record.MaxNesting {
			return record.ErrDeep
		}
		if s.advance(1); depth == 0 {
			s.game.variations = append(s.game.variations, record.Comment{After: len(s.game.moves), Text: text[:len(text)-len(s.rest)]})
			return nil
		}
	}
}

// readVariations replays each variation from its place in r's game. One that is
// not legal there, or whose number names another place, is kept as a comment.
func (raw *rawGame) readVariations(r *record.Record) {
	var remarks rawGame
	comments, later := []record.Comment(nil), r.Comments
	for _, written := range raw.variations {
		at := min(written.After, r.Game.Len())
		from := record.Cursor{Moves: at, Ply: int(r.Game.PositionAt(0).Turn()) + at, Next: r.Game.PositionAt(at)}
		if raw.firstNumber > 1 {
			from.Ply += 2 * (raw.firstNumber - 1)
		}
		if at > 0 {
			from.Last = r.Game.PositionAt(at - 1)
		}
		if v, _, ok := readVariation(written.Text, from, raw.rings); ok && at == written.After {
			r.Variations = append(r.Variations, v)
			continue
		}
		for ; len(later) > 0 && later[0].After <= at; later = later[1:] {
			comments = append(comments, later[0])
		}
		comments = append(comments, record.Comment{After: at, Text: record.OneLine(written.Text)})
		if strings.ContainsAny(written.Text, "0123456789") { // as every move does, mistyped or not
			remarks.noteRemark(written.Text)
		}
	}
	sortVariations(r.Variations)
	r.Comments, r.Notes = slices.Concat(comments, later), append(r.Notes, remarks.notes...)
}

// sortVariations puts one that replaces a move before those that go on from that move, which
// may have been written first.
func sortVariations(all []record.Variation) {
	slices.SortStableFunc(all, func(a, b record.Variation) int { return a.After - b.After })
}

// readVariation reads the variation at the start of text, which is written here, and those inside it.
func readVariation(text string, here record.Cursor, rings bool) (v record.Variation, rest string, ok bool) {
	s, rest := newScanner(""), text[1:]
	s.game = new(rawGame)
	for {
		if rest, ok = s.untilBracket(rest); !ok {
			return v, "", false
		}
		for _, written := range s.game.moves[len(v.Moves):] {
			if len(v.Moves) == 0 {
				if v.After, here, ok = here.Branch(int(written.number), written.black); !ok {
					return v, "", false
				}
			}
			m, err := written.on(here.Next.Rules().Variant, rings)
			if err != nil || here.Play(m) != nil {
				return v, "", false
			}
			v.Moves = append(v.Moves, m)
		}
		if len(v.Moves) == 0 {
			return v, "", false
		}
		if rest[0] == ')' {
			sortVariations(v.Variations)
			v.Comments, v.Marks = s.game.comments, s.game.marks
			return v, rest[1:], true
		}
		var inner record.Variation
		if inner, rest, ok = readVariation(rest, here, rings); !ok {
			return v, "", false
		}
		v.Variations = append(v.Variations, inner)
	}
}

// untilBracket reads notation and comments up to the next parenthesis, which the text is
// known to have, and returns the text from there.
func (s *scanner) untilBracket(text string) (rest string, ok bool) {
	for {
		end := strings.IndexAny(text, "(){")
		for isSanmillPoint(text[end:]) {
			end += len("(2,1)")
			end += strings.IndexAny(text[end:], "(){")
		}
		for s.rest = trimLeft(text[:end], blanks); s.rest != ""; s.skipBlanks() {
			if lex(s.rest).kind == resultToken || s.notation() != nil || s.game.resultLine > 0 {
				return "", false
			}
		}
		if text = text[end:]; text[0] != '{' {
			return text, true
		}
		comment, after, _ := strings.Cut(text[1:], "}")
		s.game.addComment(comment)
		text = after
	}
}
