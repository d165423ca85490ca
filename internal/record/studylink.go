package record

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"io"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

const (
	studyVersion = "s1"

	// MaxStudy is the longest record that a study's link holds, in bytes.
	MaxStudy = 200_000

	// MaxStudies is the most that the links of one input hold together. A link may inflate
	// to hundreds of times its length, so [MaxSize] alone does not bound the work.
	MaxStudies = 5 * MaxStudy
)

// The refusals of more than [MaxStudy] and [MaxStudies].
var (
	ErrLongStudy   = fault.New("longStudy", "the study is longer than %d characters", MaxStudy)
	ErrLongStudies = fault.New("longStudies", "the linked studies are together longer than %d characters: open fewer at a time", MaxStudies)
)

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

// inflateStudy returns the record that a study's link holds, and nil for any other link.
func inflateStudy(link string) (text []byte, err error) {
	body, err := linkBody(link)
	field, isStudy := strings.CutPrefix(body, studyVersion+"-")
	if !isStudy {
		return nil, err
	}
	packed, err := studyEncoding().DecodeString(field)
	if err != nil {
		return nil, ErrLinkDamaged
	}
	switch text, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxStudy+1)); {
	case len(text) > MaxStudy:
		return nil, ErrLongStudy
	case err != nil || len(text) == 0:
		return nil, ErrLinkDamaged
	}
	return text, nil
}

// readStudy reads that record.
func readStudy(text []byte) (Record, error) {
	for r, err := range gamesIn(plain(string(text)), morris.DefaultRules()) {
		if err != nil {
			break
		}
		return r, nil
	}
	return Record{}, ErrLinkDamaged
}

// checkStudies refuses the fields of links that are unsound or hold too much, before any
// is replayed.
func checkStudies(links []string) error {
	size := 0
	for _, fields := range links {
		text, err := inflateStudy(LinkPrefix + fields)
		if err != nil {
			return err
		}
		if size += len(text); size > MaxStudies {
			return ErrLongStudies
		}
	}
	return nil
}
