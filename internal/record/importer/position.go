package record

import "strings"

// The letters of a board in our notation and in Sanmill's.
const (
	boardLetters   = "WB./"
	sanmillLetters = "O@*X/"
)

// isPosition reports whether text is meant as a position and nothing else, even
// if it is a faulty one.
func isPosition(text string) bool {
	board := text[:max(span(text, boardLetters), span(text, sanmillLetters))]
	return strings.Count(board, "/") >= 2 && strings.Trim(board, "/") != "" &&
		!strings.Contains(text, "\n") && !strings.Contains(text, movesWord)
}

// movesWord comes between a position and its moves in an engine's command.
const movesWord = " moves "

// startsBoard reports whether text starts with a whole board. Among other words,
// nothing less is taken for one.
func startsBoard(text string) bool {
	const smallest = len(".../.../..../.../...")
	board := text[:max(span(text, boardLetters), span(text, sanmillLetters))]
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
		s.draft.addTag(Tag{"Position", strings.TrimRight(text, " ."+fillers)}, s.line)
		s.seen.position = true
		return true
	}
	return false
}
