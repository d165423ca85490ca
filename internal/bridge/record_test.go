package bridge

import (
	"errors"
	"strings"
	"testing"

	"example.com/morris"
)

func TestASheetNamesItsOutcome(t *testing.T) {
	for result, want := range map[string]outcome{"*": "unfinished", "1-0": "white", "0-1": "black", "1/2-1/2": "draw"} {
		sheets, err := readSheets([]byte("1. d6 f4 " + result))
		if err != nil || sheets[0].Outcome != want {
			t.Errorf("%s: got %+v with error %v, want %s", result, sheets, err, want)
		}
	}
}

func TestAnAddedMoveKeepsTheRecordsRulesAndWords(t *testing.T) {
	const text = `[White "A"][DrawLimit "2"][Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"] d7-g7 {Hm.}`
	replied := after(t, text+" d1-a1", person).Save
	got, err := extend(extendInput{text, replied})
	if err != nil || got.Outcome != "draw" || !strings.Contains(got.Text, `[White "A"]`) || !strings.Contains(got.Text, "{Hm.}") {
		t.Errorf("got %+v with error %v", got, err)
	}
	if _, err := extend(extendInput{"1. d6 f4 1-0", replied}); !errors.Is(err, morris.ErrGameOver) {
		t.Errorf("a move after a resignation gives %v", err)
	}
}

func TestTooManyGamesAreRefused(t *testing.T) {
	if _, err := readSheets([]byte(strings.Repeat("1. d6 *\n", maxSheets+1))); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("got error %v", err)
	}
}
