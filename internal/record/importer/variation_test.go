package importer_test

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

func TestVariationsAndMarksAreWrittenBack(t *testing.T) {
	for text, want := range map[string]string{
		"1. d6 (1. d2 f4 (1... b4) 2. a1) f4":      "1. d6 (1. d2 f4 (1... b4) 2. a1) 1... f4 *",
		"d6 f4 (b4) (d2 {even}) d2":                "1. d6 f4 (1... b4) (1... d2 {even}) 2. d2 *",
		"1. d6 (1... b4) (d2) (1... a1) (a7) f4":   "1. d6 (1. d2) (1. a7) 1... f4 (1... b4) (1... a1) *",
		"1. d6 (1... b4) f4":                       "1. d6 f4 (1... b4) *",
		"1. d6 f4 (2. d2) 0-1":                     "1. d6 f4 (2. d2) 0-1",
		"1. d6 !? f4?? $18 2. d2 +- b4 +/= 3. a1#": "1. d6!? f4?? $18 2. d2 +- b4 +/= 3. a1 # *",
		"1. 5 14 (1... 11) 2. 20":                  "1. d6 f4 (1... b4) 2. d2 *",
		"(2,1) (2,3) ((2,7))":                      "1. d6 f4 (1... b4) *",
		"d6 - f4! (b4) d2 - b4":                    "1. d6 f4! (1... b4) 2. d2 b4 *",
		"1. d6 (too slow) f4":                      "1. d6 {(too slow)} 1... f4 *",

		`[Position "WW./.../.../W....W/.../BB./.BB b 0 0 0"] 20... d1-a1 (20... b2-b4) 21. a4-b4`: "1... d1-a1 (1... b2-b4) 2. a4-b4 *",
	} {
		r := parseOne(t, text)
		if _, got, _ := strings.Cut(r.String(), "\n\n"); got != want+"\n" || len(r.Notes) > 0 {
			t.Errorf("%s\ngot  %swant %s\nwith the notes %q", text, got, want, r.Notes)
		}
	}
}

func TestADoubtfulVariationIsKeptAsARemarkAndNamed(t *testing.T) {
	for _, variation := range []string{"(d6)", "(1. b4)", "(5. b4)", "(b4 or d2)", "(b4 (d6))", "(b4 1-0)"} {
		r := parseOne(t, "1. d6 f4 "+variation+" 2. d2")
		if len(r.Variations) > 0 || len(r.Comments) != 1 || r.Comments[0].Text != variation || len(r.Notes) != 1 {
			t.Errorf("%s: got %+v with the notes %q", variation, r.Annotations, r.Notes)
		}
	}
}

func TestTheStudiesOfOneMessageShareALimit(t *testing.T) {
	message := func(links, words int) string {
		var text strings.Builder
		for i := range links {
			r := parseOne(t, "d6")
			r.Comments = []record.Comment{{Text: strings.Repeat("word ", words) + strconv.Itoa(i)}}
			link, err := r.StudyLink()
			if err != nil {
				t.Fatal(err)
			}
			text.WriteString("https://example.org/" + link + "\n")
		}
		return text.String()
	}
	if got, err := parse(message(100, 1000)); len(got) != 100 {
		t.Errorf("a class's studies give %d games and the error %v", len(got), err)
	}
	// The refusal comes before any link is replayed, or it would be of the illegal game.
	const illegal = "#game=1-9f50-maa-u-5gt55t"
	if _, err := parse(illegal + " " + message(6, record.MaxStudy/5-100)); !errors.Is(err, importer.ErrLongStudies) {
		t.Errorf("got %v", err)
	}
}

func TestALongStudysLinkMayBeWrapped(t *testing.T) {
	r := parseOne(t, "d6")
	for i := range 5000 {
		r.Comments = append(r.Comments, record.Comment{Text: strconv.Itoa(i * i)})
	}
	link, _ := r.StudyLink()
	wrapped := string(bytes.Join(slices.Collect(slices.Chunk([]byte(link), 72)), []byte("\n> ")))
	if got := parseOne(t, wrapped+"\nBye"); !slices.Equal(got.Comments, r.Comments) {
		t.Errorf("%d comments came back", len(got.Comments))
	}
}

func TestACommentIsNotTheHeadOfATable(t *testing.T) {
	r := parseOne(t, "1. d6\n({Or, white, black, in turn}\n1. d2) f4")
	if len(r.Variations) != 1 || len(r.Variations[0].Comments) != 1 || moves(r) != "d6 f4" {
		t.Errorf("got\n%s", r)
	}
}
