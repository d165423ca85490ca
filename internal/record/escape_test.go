package record_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris/internal/record"
)

func TestVersion3IsReadAndWritten(t *testing.T) {
	text := fixtures(t, "version-3.txt")["version-3.txt"]
	r := parseOne(t, text)
	got := []string{r.Tag("Title"), r.Comments[0].Text, r.Variations[0].Comments[0].Text}
	want := []string{"Crossings\u00a0\\ \"corners\"", "Two plans:\n\n{a} hold.  {b} press.", "\tC:\\notes"}
	if !slices.Equal(got, want) || !r.Game.Rules().Repetition || r.String() != text {
		t.Errorf("it is read as %q and written as\n%s", got, r)
	}
}

func TestOnlyVersion3HasEscapes(t *testing.T) {
	for _, format := range []string{"", `[MorrisFormat "1"]`, `[MorrisFormat "2"]`} {
		r := parseOne(t, `[Site "C:\new \\u0041"]`+format+"d6 {C:\\new \\u0041, merely\n  wrapped\\}")
		if r.Tag("Site") != `C:\new \u0041` || r.Comments[0].Text != `C:\new \u0041, merely wrapped\` || !strings.Contains(r.String(), `[MorrisFormat "1"]`) {
			t.Errorf("with %s it is read as\n%s", format, r)
		}
	}
	if r := parseOne(t, `[MorrisFormat "3"] d6 {\d \u12 \u+123 \}`); r.Comments[0].Text != `\d \u12 \u+123 \` {
		t.Errorf("backslashes that start no escape are read as %s", r.Comments[0].Text)
	}
}

func TestANoteDoesNotTurnAPlayersTagIntoARule(t *testing.T) {
	r := parseOne(t, `[Repetition "yes"] [MorrisFormat "1"] d6`)
	r.Comments = []record.Comment{{Text: "two\nlines"}}
	if again := parseOne(t, r.String()); again.Game.Rules() != r.Game.Rules() || !slices.Equal(again.Tags, r.Tags) {
		t.Errorf("wrote\n%s\nand read back\n%s", r, again)
	}
}

func TestACommentIsNotTheHeadOfATable(t *testing.T) {
	r := parseOne(t, "1. d6\n({Or, white, black, in turn}\n1. d2) f4")
	if len(r.Variations) != 1 || len(r.Variations[0].Comments) != 1 || moves(r) != "d6 f4" {
		t.Errorf("got\n%s", r)
	}
}
