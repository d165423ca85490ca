//go:build !js

package record

import (
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// convert turns text into UTF-8.
func convert(data []byte, from encoding) string {
	decoder := charmap.Windows1252.NewDecoder()
	switch from {
	case utf16BE:
		decoder = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case utf16LE:
		decoder = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	text, _ := decoder.Bytes(data) // These decoders replace what they cannot read.
	return string(text)
}
