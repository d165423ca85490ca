package importer

import (
	"strings"

	"example.com/morris/internal/record"
)

// normalizeLayout rewrites layout that a scanner does not know. A table's rows become lines of
// moves, full-width moves and moves in words become notation, tabs become spaces, and markup
// becomes empty lines. Every line keeps its number, and comments their text.
func normalizeLayout(text string) (string, error) {
	var (
		normalized strings.Builder
		columns    *table
		inComment  bool
	)
	normalized.Grow(len(text) + 1)
	for text != "" {
		line, _, _ := strings.Cut(text, "\n")
		size := len(line)
		switch content := strings.TrimSpace(line); {
		case inComment:
		case content == "":
		case isMarkup(content):
			line = ""
		case startsTag(content):
			columns = nil
		default:
			if header := readTable(line); header != nil {
				if header.oneSided {
					return "", &record.Error{Line: 1 + strings.Count(normalized.String(), "\n"), Err: errLoneSide}
				}
				columns, line = header, header.title
			} else if row, rowSize := columns.row(text); rowSize > 0 {
				line, size = row, rowSize
			}
		}
		line, inComment = movesToNotation(strings.ReplaceAll(line, "\t", " "), inComment)
		normalized.WriteString(line)
		size = min(size+1, len(text))
		for range strings.Count(text[:size], "\n") {
			normalized.WriteByte('\n')
		}
		text = text[size:]
	}
	return normalized.String(), nil
}

// isMarkup reports whether a line is only there for a program: Markdown's code fence
// or the rule under its table's head, or the line that tells Excel the separator.
func isMarkup(line string) bool {
	if language, ok := strings.CutPrefix(line, "```"); ok {
		return strings.Trim(language, "` abcdefghijklmnopqrstuvwxyz") == ""
	}
	if separator, ok := strings.CutPrefix(line, "sep="); ok {
		return len(separator) <= 1
	}
	return strings.Contains(line, "|") && strings.Trim(line, "|-:+ ") == ""
}

// movesToNotation applies toNotation to a line of moves, outside its comments. It takes
// and returns whether a {comment} is open at the line break.
func movesToNotation(line string, inComment bool) (string, bool) {
	if !inComment && span(trimLeft(line, " "), "[%#") > 0 {
		return line, false
	}
	var rewritten strings.Builder
	for rest := line; rest != ""; {
		end := strings.IndexAny(rest, "{;")
		if inComment {
			end = strings.IndexByte(rest, '}')
		}
		if end < 0 {
			end = len(rest)
		}
		part := rest[:end]
		if notation := toNotation(part); !inComment && notation != part && countTokens(notation).hasMoves() {
			part = notation
		}
		rewritten.WriteString(part)
		if rest = rest[end:]; strings.HasPrefix(rest, ";") {
			rewritten.WriteString(cellsToNotation(rest))
			break
		}
		if rest != "" {
			rewritten.WriteByte(rest[0])
			rest, inComment = rest[1:], !inComment
		}
	}
	return rewritten.String(), inComment
}

// cellsToNotation rewrites moves in words after a semicolon, if it separates cells and starts no comment.
func cellsToNotation(text string) string {
	notation := withoutPhrases(text)
	if notation == text {
		return text
	}
	if cells := countTokens(notation); cells.words == cells.nameTypos || text[1] != ' ' && cells.hasMoves() {
		return notation
	}
	return text
}

// toNotation returns text as notation. The result makes sense only if text is moves.
func toNotation(text string) string { return withoutPhrases(halfWidth(text)) }

// halfWidth replaces the full-width characters of East Asian keyboards by ASCII.
func halfWidth(text string) string {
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
