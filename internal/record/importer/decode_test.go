package importer_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/morris"
	"example.com/morris/internal/record/importer"
)

var encodings = map[string]encoding.Encoding{
	"UTF-8":             unicode.UTF8,
	"UTF-8 with a mark": unicode.UTF8BOM,
	"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"Windows-1252":      charmap.Windows1252,
}

func encode(t *testing.T, e encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := e.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheFirstAccentMayComeLate(t *testing.T) {
	const comment = "Zoë – 5 €"
	text := "1. d6" + strings.Repeat(" ", 1<<20) + "{" + comment + "} *"
	for name, e := range encodings {
		got, err := importer.Parse(encode(t, e, text), morris.DefaultRules())
		if err != nil || got[0].Comments[0].Text != comment {
			t.Errorf("%s: got %v with error %v", name, got, err)
		}
	}
}

func TestUTF16WithoutItsMarkIsRefused(t *testing.T) {
	// With its zero bytes as blanks, "5 14" would be the three legal moves 5, 1 and 4.
	for _, text := range []string{"d6", "5 14", "{" + strings.Repeat("李", 300) + "} 1. d6 f4"} {
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			data := encode(t, unicode.UTF16(order, unicode.IgnoreBOM), text)
			if _, err := importer.Parse(data, morris.DefaultRules()); !errors.Is(err, importer.ErrUnmarkedUTF16) {
				t.Errorf("%.20q: got error %v", data, err)
			}
		}
	}
}

func TestALineEndAddedToUTF16IsDropped(t *testing.T) {
	if r := parseOne(t, string(encode(t, encodings["UTF-16LE"], "1. d6 f4"))+"\n"); moves(r) != "d6 f4" || r.Any() {
		t.Errorf("got\n%s", r)
	}
}
