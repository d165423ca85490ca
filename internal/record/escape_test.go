package record_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris/internal/record"
)

func TestEscapesAreUndone(t *testing.T) {
	r := parse(t, fixture(t, "version-3.txt"))
	got := []string{r.Tag("Title"), r.Comments[0].Text, r.Variations[0].Comments[0].Text}
	want := []string{"Crossings\u00a0\\ \"corners\"", "Two plans:\n\n{a} hold.  {b} press.", "\tC:\\notes"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyVersion3HasEscapes(t *testing.T) {
	for _, format := range []string{"", `[MorrisFormat "1"]`, `[MorrisFormat "2"]`} {
		r := parse(t, `[Site "C:\new \\u0041"]`+format+"d6 {C:\\new \\u0041, merely\n  wrapped\\} *")
		if r.Tag("Site") != `C:\new \u0041` || r.Comments[0].Text != `C:\new \u0041, merely wrapped\` || !strings.Contains(r.String(), `[MorrisFormat "1"]`) {
			t.Errorf("with %s it is read as\n%s", format, r)
		}
	}
	if r := parse(t, `[MorrisFormat "3"] d6 {\d \u12 \u+123 \} *`); r.Comments[0].Text != `\d \u12 \u+123 \` {
		t.Errorf("backslashes that start no escape are read as %s", r.Comments[0].Text)
	}
}

func TestANoteDoesNotTurnAPlayersTagIntoARule(t *testing.T) {
	r := parse(t, `[Repetition "yes"] [MorrisFormat "1"] d6 *`)
	r.Comments = []record.Comment{{Text: "two\nlines"}}
	if again := parse(t, r.String()); again.Game.Rules() != r.Game.Rules() || !slices.Equal(again.Tags, r.Tags) {
		t.Errorf("wrote\n%s\nand read back\n%s", r, again)
	}
}

func TestTextStaysText(t *testing.T) {
	r := record.Record{
		Game:        parse(t, "1. d6 f4 *").Game,
		Tags:        []record.Tag{{"White", "x\"]\n[Flying \"no\"] “a”] \\"}, {"Black", "\x1b[2J<b>"}, {"Flying", "no"}, {"a]", "b"}},
		Annotations: record.Annotations{Comments: []record.Comment{{After: 1, Text: "} 1-0 {"}}},
	}
	again := parse(t, r.String())
	if !slices.Equal(again.Tags, r.Tags[:2]) || again.Link() != r.Link() || !slices.Equal(again.Comments, r.Comments) || strings.Contains(r.String(), "\x1b") {
		t.Errorf("got %+v from\n%s", again, r)
	}
}
