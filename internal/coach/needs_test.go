package coach_test

import (
	"slices"
	"testing"

	"example.com/morris/internal/coach"
	"example.com/morris/internal/tablebase/local"
)

const sevenAgainstThree = `[Position "WW./.W./W../W..B../W../..W/BB. w 0 0 0"] d7-g7`

func TestAReviewNeedsOnlyTheOpeningOfTheUsualRules(t *testing.T) {
	for text, want := range map[string][]string{
		"a7 d6 g7":                 {"extracts/opening.mtp"},
		missedWin:                  nil,
		sevenAgainstThree:          nil,
		`[DrawLimit "0"] a7 d6`:    nil,
		`[Flying "no"] a7 d6`:      nil,
		`[Variant "twelve"] a7 d6`: nil,
	} {
		if got := coach.ExtractsFor(game(t, text)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestNoReviewNeedsOver8MB(t *testing.T) {
	size := 0
	for _, name := range coach.ExtractsFor(game(t, "a7")) {
		file, err := local.Extracts.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		size += len(file)
	}
	if size == 0 || size > 8_000_000 {
		t.Errorf("the files have %d bytes", size)
	}
}
