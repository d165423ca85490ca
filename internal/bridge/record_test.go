package bridge

import (
	"errors"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

func TestASheetNamesItsOutcome(t *testing.T) {
	for result, want := range map[string]outcome{"*": "unfinished", "1-0": "white", "0-1": "black", "1/2-1/2": "draw"} {
		shown, err := readRecords([]byte("1. d6 f4 " + result))
		if err != nil || shown[0].Outcome != want {
			t.Errorf("%s: got %+v with error %v, want %s", result, shown, err, want)
		}
	}
}

func TestAnAddedMoveKeepsTheRecordsRulesAndWords(t *testing.T) {
	const text = `[White "A"][DrawLimit "2"][Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"] d7-g7 {Hm.}`
	replied := saved(after(t, text+" d1-a1", person))
	got, err := extend(extendInput{text + " *", replied})
	if err != nil || got.Outcome != "draw" || !strings.Contains(got.Text, `[White "A"]`) || !strings.Contains(got.Text, "{Hm.}") {
		t.Errorf("got %+v with error %v", got, err)
	}
	if _, err := extend(extendInput{"1. d6 f4 1-0", replied}); !errors.Is(err, morris.ErrGameOver) {
		t.Errorf("a move after a resignation gives %v", err)
	}
}

func TestTooManyGamesAreRefused(t *testing.T) {
	if _, err := readRecords([]byte(strings.Repeat("1. d6 *\n", maxSheets+1))); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("got error %v", err)
	}
}

func TestARecordThatNobodyPlayedIsAStudy(t *testing.T) {
	for text, want := range map[string]bool{
		"1. d6 f4 (1... b4) *":              true,
		"1. d6! *":                          true,
		`[Title "T"] 1. d6 {A crossing.} *`: true,
		`[Title "T"] 1. d6 *`:               false,
		"1. d6 {Your move.} *":              false,
		"1. d6 f4 (1... b4) 1-0":            false,
		`[White "A"] 1. d6 f4 (1... b4) *`:  false,
		"1. d6! {" + strings.Repeat("long ", record.MaxStudy/4) + "} *": false,
	} {
		if shown, err := readRecords([]byte(text)); err != nil || shown[0].Study != want {
			t.Errorf("%.40s: got error %v, or not %v", text, err, want)
		}
	}
}

func TestAStudysOwnRecordIsReadBackAsThatStudy(t *testing.T) {
	for _, text := range []string{"1. d6 *", `[White "A"] 1. d6 f4 (1... b4) 1-0`, `[MorrisKind "study"] 1. d6! *`} {
		link, err := studyLink(text)
		if err != nil {
			t.Fatal(err)
		}
		kept, _ := studyRecord(must(importer.ParseLink(link)))
		handedOut, _ := studyText(must(importer.ParseLink(link)))
		got, err := readRecords([]byte(handedOut))
		if err != nil || !got[0].Study || got[0].Text != kept.Text || strings.Count(handedOut, "MorrisKind") != 1 {
			t.Errorf("%s: %q is read as %+v with error %v", text, handedOut, got, err)
		}
	}
}
