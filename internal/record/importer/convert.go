//go:build !js

package importer

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// convert decodes data by its byte order mark, or as Windows-1252 if it has none.
func convert(data []byte) string {
	// Five bytes have no character. A browser makes them control characters, and so blanks.
	windows1252 := transform.Chain(charmap.Windows1252.NewDecoder(), runes.Map(func(r rune) rune {
		if r == utf8.RuneError {
			return ' '
		}
		return r
	}))
	text, _, _ := transform.Bytes(unicode.BOMOverride(windows1252), data) // They replace what they cannot read.
	return string(text)
}
