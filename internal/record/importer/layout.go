package record

import "strings"

// tidy rewrites layout that a scanner does not know: a table's rows become lines of
// moves, full-width moves and moves in words become notation, tabs become spaces, and rulings and code
// fences become empty lines. Every line keeps its number, and comments their text.
func tidy(text string) (string, error) {
	var (
		tidied    strings.Builder
		columns   *table
		inComment bool
	)
	tidied.Grow(len(text) + 1)
	for text != "" {
		line, _, _ := strings.Cut(text, "\n")
		size := len(line)
		switch content := strings.TrimSpace(line); {
		case inComment:
		case content == "":
		case isRuling(content):
			line = ""
		case startsTag(content):
			columns = nil
		default:
			if header := readTable(line); header != nil {
				if header.lone {
					return "", &Error{Line: 1 + strings.Count(tidied.String(), "\n"), Err: errLoneSide}
				}
				columns, line = header, header.title
			} else if row, rowSize := columns.row(text); rowSize > 0 {
				line, size = row, rowSize
			}
		}
		line, inComment = respellMoves(strings.ReplaceAll(line, "\t", " "), inComment)
		tidied.WriteString(line)
		size = min(size+1, len(text))
		for range strings.Count(text[:size], "\n") {
			tidied.WriteByte('\n')
		}
		text = text[size:]
	}
	return tidied.String(), nil
}

// isRuling reports whether a line is only there for a program: Markdown's code fence
// or the rule under its table's head, or the line that tells Excel the separator.
func isRuling(line string) bool {
	if language, ok := strings.CutPrefix(line, "```"); ok {
		return strings.Trim(language, "` abcdefghijklmnopqrstuvwxyz") == ""
	}
	if separator, ok := strings.CutPrefix(line, "sep="); ok {
		return len(separator) <= 1
	}
	return strings.Contains(line, "|") && strings.Trim(line, "|-:+ ") == ""
}

// respellMoves applies respell to a line of moves, outside its comments. It is told,
// and tells, whether a {comment} is open between two lines.
func respellMoves(line string, inComment bool) (string, bool) {
	if !inComment && span(past(line, " "), "[%#") > 0 {
		return line, false
	}
	var respelt strings.Builder
	for rest := line; rest != ""; {
		end := strings.IndexAny(rest, "{;")
		if inComment {
			end = strings.IndexByte(rest, '}')
		}
		if end < 0 {
			end = len(rest)
		}
		part := rest[:end]
		if notation := respell(part); !inComment && notation != part && sampleList(notation).hasMoves() {
			part = notation
		}
		respelt.WriteString(part)
		if rest = rest[end:]; strings.HasPrefix(rest, ";") {
			respelt.WriteString(respellCells(rest))
			break
		}
		if rest != "" {
			respelt.WriteByte(rest[0])
			rest, inComment = rest[1:], !inComment
		}
	}
	return respelt.String(), inComment
}

// respellCells rewrites moves in words after a semicolon, if that parts cells and starts no comment.
func respellCells(text string) string {
	notation := withoutPhrases(text)
	if notation == text {
		return text
	}
	if cells := sampleList(notation); cells.words == cells.typos || text[1] != ' ' && cells.hasMoves() {
		return notation
	}
	return text
}

// respell returns text as notation, in case it is moves.
func respell(text string) string { return withoutPhrases(narrow(text)) }

// narrow replaces the full-width characters of East Asian keyboards by ASCII.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '、':
			return ','
		}
		return r
	}, text)
}
