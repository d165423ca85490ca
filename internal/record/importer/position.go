package importer

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/record"
)

// boardAt returns the start of text that is in the letters of a board, ours or Sanmill's.
func boardAt(text string) string { return text[:max(span(text, "WB./"), span(text, "O@*X/"))] }

// isPosition reports whether text is meant as a position and nothing else, even
// if it is a faulty one.
func isPosition(text string) bool {
	board := boardAt(text)
	return strings.Count(board, "/") >= 2 && strings.Trim(board, "/") != "" &&
		!strings.Contains(text, "\n") && !strings.Contains(text, movesWord)
}

// barePosition reads such a text as if it were a tag, so that its game is guessed in the same way.
func barePosition(text string, rules morris.Rules) (record.Record, error) {
	raw := rawGame{tags: []record.WrittenTag{{Tag: record.Tag{Name: "Position", Value: text}}}}
	r, refusal := raw.toRecord(rules)
	if refusal != nil {
		return record.Record{}, refusal.Err
	}
	return r, nil
}

// movesWord comes between a position and its moves in an engine's command.
const movesWord = " moves "

// startsBoard reports whether text starts with a whole board. Among other words,
// nothing less is taken for one.
func startsBoard(text string) bool {
	const smallest = len(".../.../..../.../...")
	board := boardAt(text)
	return len(board) >= smallest && strings.Count(board, "/") >= 2 && strings.Count(board, "/") < len(board)/3
}

// position reads a position that ends a line above the moves, as if it were a tag.
// It reports whether there is one.
func (s *scanner) position() bool {
	line := lineAhead(s.rest)
	for i := range len(line) {
		if i > 0 && !strings.ContainsRune(" :\"`", rune(line[i-1])) || !startsBoard(s.rest[i:]) {
			continue
		}
		s.advance(i)
		text, _, hasMoves := strings.Cut(lineAhead(s.rest), movesWord)
		if hasMoves {
			s.advance(len(text) + len(movesWord))
		} else {
			text = s.restOfLine()
		}
		tag := record.Tag{Name: "Position", Value: strings.TrimRight(text, " ."+fillers)}
		s.game.tags = append(s.game.tags, record.WrittenTag{Tag: tag, Line: s.line})
		s.seen.position = true
		return true
	}
	return false
}
