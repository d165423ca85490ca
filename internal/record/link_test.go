package record_test

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"errors"
	"hash/adler32"
	"strconv"
	"strings"
	"testing"

	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

// version1 is a link with every field.
const version1 = "#game=1-6s30-pWBWrBBWreWWBreeerBeesbs0s0s4-mnoimji-d-phzm3i"

func TestVersion1LinkIsStillReadAndWritten(t *testing.T) {
	want := parse(t, fixture(t, "version-1.txt"))
	if want.Link() != version1 {
		t.Errorf("the link is now %s", want.Link())
	}
	got, err := importer.ParseLink("http://example.com/a/" + version1 + ").")
	if err != nil || got.Game.Position() != want.Game.Position() || got.Result() != want.Result() {
		t.Errorf("got %v with error %v", got, err)
	}
}

func TestDamagedLinksAreRefused(t *testing.T) {
	for i := len(record.LinkPrefix); i < len(version1); i++ {
		for _, link := range []string{version1[:i], version1[:i] + version1[i+1:], version1[:i] + "Z" + version1[i+1:]} {
			if _, err := importer.ParseLink(link); !errors.Is(err, record.ErrLinkDamaged) {
				t.Errorf("%s: got error %v", link, err)
			}
		}
	}
	if _, err := importer.ParseLink("#game=2-anything"); !errors.Is(err, record.ErrLinkVersion) {
		t.Errorf("a later version gives %v", err)
	}
	if _, err := importer.ParseLink(signed("1-9f50-maa-u")); !errors.Is(err, record.ErrLinkDamaged) {
		t.Errorf("an illegal move gives %v", err)
	}
}

// signed makes a link that passes the check, whatever its fields.
func signed(body string) string {
	return record.LinkPrefix + body + "-" + strconv.FormatUint(uint64(adler32.Checksum([]byte(body))), 36)
}

func FuzzParseLink(f *testing.F) {
	f.Add(version1[len(record.LinkPrefix):strings.LastIndex(version1, "-")])
	f.Add("1-9f50-mjneufldll-u")
	f.Add(study1[len(record.LinkPrefix):strings.LastIndex(study1, "-")])
	f.Fuzz(func(t *testing.T, body string) {
		r, err := importer.ParseLink(signed(body))
		if err == nil && parse(t, r.String()).Link() != r.Link() || err == nil && body[0] != 's' && r.Link() != signed(body) {
			t.Errorf("%q was read as\n%s", body, r)
		}
	})
}

// study1 is a study's link of version 1.
const study1 = "#game=s1-etflccwcgakenyj5j7y7oltkq5qeb27iub2ledrcf2suhifrlrubhocjffcxy53jdxh6dk47tr5aposircix2f5jkh24hrnrj6qhzcmxcw3d5apo5qosvzzxcfkrbymvs364zpqdzvxm3k6y5hdagj6qog7yzpzmqmgdnaimgvfbtdnwzdyctqzitdwbz5ixlorwct7hbrw3da6rllrx2qfopyaqaah774-w3xnle"

func TestVersion1StudyLinkIsStillRead(t *testing.T) {
	want := parse(t, `[Title "Crossings"] 1. d6! {Four ways.} (1. a7?! d6) 1... f4 *`)
	if got, err := importer.ParseLink("https://example.org/" + study1 + "&analysis!"); err != nil || got.String() != want.String() {
		link, _ := want.StudyLink()
		t.Errorf("got %v with error %v. The link is now %s", got, err, link)
	}
	for i := len(record.LinkPrefix); i < len(study1); i++ {
		if _, err := importer.ParseLink(study1[:i]); !errors.Is(err, record.ErrLinkDamaged) {
			t.Errorf("cut at %d: %v", i, err)
		}
	}
	if _, err := importer.ParseLink("#game=s2-anything"); !errors.Is(err, record.ErrLinkVersion) {
		t.Errorf("a later version gives %v", err)
	}
}

func TestALongStudyHasNoLink(t *testing.T) {
	r := parse(t, "d6 {"+strings.Repeat("word ", record.MaxStudy/5)+"} *")
	if _, err := r.StudyLink(); !errors.Is(err, record.ErrLongStudy) {
		t.Errorf("got %v", err)
	}
}

func TestAnotherProgramMayWriteAStudyInAnyNotation(t *testing.T) {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.NoCompression)
	if _, err := w.Write([]byte("d6, f4")); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	link := signed("s1-" + strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes())))
	if r, err := importer.ParseLink(link); err != nil || r.Game.Len() != 2 {
		t.Errorf("got %v with error %v", r, err)
	}
}
