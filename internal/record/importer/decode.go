package importer

import (
	"strings"
	"unicode/utf8"

	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// ErrUnmarkedUTF16 refuses UTF-16 without a byte order mark. Its zero bytes would be read as
// blanks, and PlayOK's move 14 as the two moves 1 and 4.
var ErrUnmarkedUTF16 = fault.New("unmarkedUTF16", "the file looks like UTF-16 without a byte order mark: save it as UTF-8")

// decode turns UTF-8, UTF-16 with its mark, or Windows-1252 into plain text.
//
// No library tells UTF-8 from Windows-1252 by the whole input: charset.DetermineEncoding looks
// at 1,024 bytes, and would misread a later accent.
func decode(data []byte) (string, error) {
	text := string(data)
	if !utf8.Valid(data) {
		text = strings.TrimSuffix(convert(data), "\ufffd") // An editor may add a byte of line end to UTF-16.
	}
	for _, digit := range "0123456789" { // Every move has one.
		if strings.Contains(text, "\x00"+string(digit)) {
			return "", ErrUnmarkedUTF16
		}
	}
	return record.Plain(text), nil
}
