package record

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"io"
	"strings"

	"example.com/morris/internal/fault"
)

const studyVersion = "s1"

// MaxStudy is the longest record that a study's link holds, in bytes.
const MaxStudy = 200_000

// ErrLongStudy refuses a record longer than [MaxStudy].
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

// StudyText returns the record that a study's link holds, and "" for any other link.
func StudyText(link string) (string, error) {
	body, err := linkBody(link)
	field, isStudy := strings.CutPrefix(body, studyVersion+"-")
	if !isStudy {
		return "", err
	}
	packed, err := studyEncoding().DecodeString(field)
	if err != nil {
		return "", ErrLinkDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxStudy+1))
	switch {
	case len(text) > MaxStudy:
		return "", ErrLongStudy
	case err != nil || len(text) == 0:
		return "", ErrLinkDamaged
	}
	return string(text), nil
}
