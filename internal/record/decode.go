package record

import (
	"bytes"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// windows1252 holds the characters of bytes 0x80 to 0x9f, with spaces for the
// five that have none. Every other byte is its own code point.
const windows1252 = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ"

// decode turns UTF-8, UTF-16 or Windows-1252 into plain text: every line ends
// in \n, and every other blank or control character is a space.
func decode(data []byte) string {
	var text string
	if high, ok := utf16HighByte(data); ok {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = uint16(data[2*i+high])<<8 | uint16(data[2*i+1-high])
		}
		text = string(utf16.Decode(units))
	} else if utf8.Valid(data) || bytes.HasPrefix(data, []byte("\ufeff")) {
		text = string(data)
	} else {
		text = fromWindows1252(data)
	}
	return plain(text)
}

// utf16HighByte reports whether data is UTF-16, and which byte of a pair is the
// high one. Without a byte order mark, the zero halves of ASCII give it away.
func utf16HighByte(data []byte) (index int, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return 0, true
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return 1, true
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[1] > zeros[0] {
		index = 1
	}
	return index, zeros[index] > 2*zeros[1-index] && zeros[index] > len(data)/8
}

func fromWindows1252(data []byte) string {
	special := []rune(windows1252)
	var text strings.Builder
	text.Grow(len(data))
	for _, b := range data {
		if b >= 0x80 && b < 0xa0 {
			text.WriteRune(special[b-0x80])
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String()
}

// plain unifies line ends and blanks. Without its control characters, a
// player's text cannot command a terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\r', r == 0x85, r == 0x2028, r == 0x2029:
			return '\n'
		case r == 0xad, r == 0x200b, r == 0x200e, r == 0x200f, r >= 0x202a && r <= 0x202e, r == 0x2060, r == 0xfeff:
			return -1 // soft hyphen, zero widths, direction marks, byte order mark
		case r < ' ', r >= 0x7f && r <= 0xa0, r >= 0x2000 && r <= 0x200a, r == 0x202f, r == 0x205f, r == 0x3000:
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// oneLine joins text's words with single spaces.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
