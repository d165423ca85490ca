package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Versions 1 and 2 of the text form cannot hold every text: a comment ends at a brace, its
// blanks only separate words, and a reader drops what is invisible. Version 3 writes such
// characters as \n or \u007d. An escape is plain ASCII with no brace, quote or blank, so any
// reader of PGN finds the same tags and moves, and a player's text cannot command a terminal.

// lostInTag reports whether a tag's value would come back without the character at i.
func lostInTag(text string, i int) bool {
	r, _ := utf8.DecodeRuneInString(text[i:])
	return r == '\n' || r == '\t' || plainRune(r) != r
}

// lostInComment is the same for a comment, where a space survives only between two words.
func lostInComment(text string, i int) bool {
	const oghamSpace = "\u1680" // the one blank that Plain leaves alone
	if text[i] == ' ' {
		return i == 0 || i == len(text)-1 || text[i-1] == ' '
	}
	return text[i] == '}' || strings.HasPrefix(text[i:], oghamSpace) || lostInTag(text, i)
}

// losesAny reports whether text needs an escape.
func losesAny(text string, lost func(string, int) bool) bool {
	for i := range text {
		if lost(text, i) {
			return true
		}
	}
	return false
}

// needsEscapes reports whether any comment needs an escape, those in variations included.
func (a Annotations) needsEscapes() bool {
	return slices.ContainsFunc(a.Comments, func(c Comment) bool { return losesAny(c.Text, lostInComment) }) ||
		slices.ContainsFunc(a.Variations, Variation.needsEscapes)
}

// escape writes the characters that would be lost, and every backslash, as escapes. None of
// them needs more than four digits.
func escape(text string, lost func(string, int) bool) string {
	var escaped strings.Builder
	for i, r := range text {
		switch {
		case r == '\n':
			escaped.WriteString(`\n`)
		case r == '\\' || lost(text, i):
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// unescape undoes escape. A backslash that starts no escape stands for itself.
func unescape(text string) string {
	var typed strings.Builder
	for {
		before, rest, found := strings.Cut(text, `\`)
		if typed.WriteString(before); !found {
			return typed.String()
		}
		r, size := '\\', 0
		if strings.HasPrefix(rest, "n") {
			r, size = '\n', len("n")
		} else if len(rest) >= len("u007d") && rest[0] == 'u' {
			if code, err := strconv.ParseUint(rest[1:len("u007d")], 16, 16); err == nil {
				r, size = rune(code), len("u007d")
			}
		}
		typed.WriteRune(r)
		text = rest[size:]
	}
}

// Unescape undoes the escapes in every comment of a game, if its format has them.
func (h *Header) Unescape(a Annotations) {
	if h.Format != escapedFormat {
		return
	}
	for i, c := range a.Comments {
		a.Comments[i].Text = unescape(c.Text)
	}
	for _, v := range a.Variations {
		h.Unescape(v.Annotations)
	}
}
