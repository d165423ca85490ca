package importer

import (
	"slices"
	"strings"

	"example.com/morris"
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
		from := cursor{moves: at, ply: int(r.Game.PositionAt(0).Turn()) + at, next: r.Game.PositionAt(at)}
		if raw.firstNumber > 1 {
			from.ply += 2 * (raw.firstNumber - 1)
		}
		if at > 0 {
			from.last = r.Game.PositionAt(at - 1)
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

// A cursor is the place that the reader has reached in a line of moves.
type cursor struct {
	moves      int             // how many of the line's moves come before it
	ply        int             // of the next move, as in [record.PlyLabel]
	last, next morris.Position // before and after the last of them
}

// branch places a variation that is written at c, by the number of its first move, which is 0
// if it has none. The variation replaces the move before it, unless it has the number of the
// next one. branch returns its After, and a cursor at its start.
func (c cursor) branch(number int, black bool) (after int, start cursor, ok bool) {
	ply := 2 * (number - 1)
	if black {
		ply++
	}
	switch {
	case c.moves > 0 && (number == 0 || ply == c.ply-1):
		return c.moves - 1, cursor{ply: c.ply - 1, next: c.last}, true
	case number == 0 || ply == c.ply:
		return c.moves, cursor{ply: c.ply, next: c.next}, true
	}
	return 0, cursor{}, false
}

// readVariation reads the variation at the start of text, which is written here, and those inside it.
func readVariation(text string, here cursor, rings bool) (v record.Variation, rest string, ok bool) {
	s, rest := newScanner(""), text[1:]
	s.game = new(rawGame)
	for {
		if rest, ok = s.untilBracket(rest); !ok {
			return v, "", false
		}
		for _, written := range s.game.moves[len(v.Moves):] {
			if len(v.Moves) == 0 {
				if v.After, here, ok = here.branch(int(written.number), written.black); !ok {
					return v, "", false
				}
			}
			m, err := written.on(here.next.Rules().Variant, rings)
			next, illegal := here.next.Play(m)
			if err != nil || illegal != nil {
				return v, "", false
			}
			v.Moves, here = append(v.Moves, m), cursor{here.moves + 1, here.ply + 1, here.next, next}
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
