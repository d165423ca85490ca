package record

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// An encoding is one that needs converting, by its name in the WHATWG's Encoding
// Standard.
type encoding string

const (
	utf16BE     encoding = "utf-16be"
	utf16LE     encoding = "utf-16le"
	windows1252 encoding = "windows-1252"
)

// decode turns UTF-8, UTF-16 or Windows-1252 into plain text: every line ends
// in \n, and every blank or control character but the tab is a space.
func decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		return plain(convert(data[:len(data)&^1], order)) // An editor may have added one byte of line end.
	}
	if utf8.Valid(data) || bytes.HasPrefix(data, []byte("\ufeff")) {
		return plain(string(data))
	}
	// For the five bytes that have no character, one library gives U+FFFD and the other a control.
	return plain(strings.ReplaceAll(convert(data, windows1252), "\ufffd", " "))
}

// utf16Order reports whether data is UTF-16, and in which byte order. Without a
// byte order mark, the zero halves of ASCII give it away.
func utf16Order(data []byte) (order encoding, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return utf16BE, true
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return utf16LE, true
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	order, high, low := utf16BE, zeros[0], zeros[1]
	if low > high {
		order, high, low = utf16LE, low, high
	}
	return order, high > 2*low && high > len(data)/8
}

// plain unifies line ends and blanks. Without its control characters, a
// player's text cannot command a terminal.
func plain(text string) string {
	return strings.Map(plainRune, strings.ReplaceAll(text, "\r\n", "\n"))
}

// plainRune returns what plain has in place of r, or -1 for nothing.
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

// oneLine joins text's words with single spaces.
func oneLine(text string) string {
	var line strings.Builder
	for word := range strings.FieldsSeq(text) {
		if line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(word)
	}
	return line.String()
}
