package record

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"io"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

const (
	studyVersion = "s1"

	// MaxStudy is the longest record that a study's link holds, in bytes.
	MaxStudy = 200_000
)

// ErrLongStudy refuses a record of more than [MaxStudy].
var ErrLongStudy = fault.New("longStudy", "the study is longer than %d characters", MaxStudy)

// Messengers end a link at a sign, or set it in italics, so there are only letters and digits.
func studyEncoding() *base32.Encoding {
	return base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)
}

// StudyLink is [Record.Link] with the tags and annotations too, if there are any.
func (r Record) StudyLink() (string, error) {
	if len(r.Tags) == 0 && !r.Any() {
		return r.Link(), nil
	}
	text := r.String()
	if len(text) > MaxStudy {
		return "", ErrLongStudy
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // The level is valid,
	_, _ = io.WriteString(w, text)                             // and a buffer takes everything.
	_ = w.Close()
	body := studyVersion + "-" + studyEncoding().EncodeToString(packed.Bytes())
	return LinkPrefix + body + "-" + linkCheck(body), nil
}

// readStudy reads the field of a study's link that holds its record.
func readStudy(field string) (Record, error) {
	packed, err := studyEncoding().DecodeString(field)
	if err != nil {
		return Record{}, ErrLinkDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxStudy+1))
	if len(text) > MaxStudy {
		return Record{}, ErrLongStudy
	}
	if err == nil {
		for r, err := range gamesIn(plain(string(text)), morris.DefaultRules()) {
			if err != nil {
				break
			}
			return r, nil
		}
	}
	return Record{}, ErrLinkDamaged
}
