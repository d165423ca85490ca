package record

import "strings"

// tidy rewrites layout that a scanner does not know: a table's rows become lines of
// moves, full-width moves become ASCII, tabs become spaces, and rulings and code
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
		line, inComment = narrowMoves(strings.ReplaceAll(line, "\t", " "), inComment)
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

// narrowMoves applies narrow to a line of moves, outside its comments. It is told,
// and tells, whether a {comment} is open between two lines.
func narrowMoves(line string, inComment bool) (string, bool) {
	if !inComment && span(past(line, " "), "[%#") > 0 {
		return line, false
	}
	var narrowed strings.Builder
	for rest := line; rest != ""; {
		end := strings.IndexAny(rest, "{;")
		if inComment {
			end = strings.IndexByte(rest, '}')
		}
		if end < 0 {
			end = len(rest)
		}
		part := rest[:end]
		if ascii := narrow(part); !inComment && ascii != part && sampleList(ascii).hasMoves() {
			part = ascii
		}
		narrowed.WriteString(part)
		if rest = rest[end:]; strings.HasPrefix(rest, ";") {
			narrowed.WriteString(rest)
			break
		}
		if rest != "" {
			narrowed.WriteByte(rest[0])
			rest, inComment = rest[1:], !inComment
		}
	}
	return narrowed.String(), inComment
}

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
