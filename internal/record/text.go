package record

import (
	"strconv"
	"strings"
)

// Plain ends every line of text in \n, drops invisible characters, and turns every other blank
// or control character but the tab into a space. The importer starts with it, so that a
// player's text cannot send commands to a terminal.
func Plain(text string) string {
	return strings.Map(plainRune, strings.ReplaceAll(text, "\r\n", "\n"))
}

// plainRune returns what Plain puts in place of r, or -1 for nothing.
func plainRune(r rune) rune {
	switch {
	case r == '\n', r == '\r', r == 0x85, r == 0x2028, r == 0x2029:
		return '\n'
	case r == '\t':
		return r
	case r == 0xad, r == 0x200b, r == 0x200e, r == 0x200f, r >= 0x202a && r <= 0x202e, r == 0x2060, r == 0xfeff:
		return -1 // soft hyphen, zero widths, direction marks, byte order mark
	case r < ' ', r >= 0x7f && r <= 0xa0, r >= 0x2000 && r <= 0x200a, r == 0x202f, r == 0x205f, r == 0x3000:
		return ' '
	}
	return r
}

// OneLine joins text's words with single spaces.
func OneLine(text string) string {
	var line strings.Builder
	for word := range strings.FieldsSeq(text) {
		if line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(word)
	}
	return line.String()
}

// Quote makes raw input safe and short enough for a one-line message.
func Quote(text string) string {
	const most = 30
	count := 0
	for i := range text {
		if count++; count > most {
			return strconv.Quote(text[:i]) + "..."
		}
	}
	return strconv.Quote(text)
}
