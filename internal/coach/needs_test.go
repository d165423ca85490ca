package coach_test

import (
	"slices"
	"testing"

	"example.com/morris/internal/coach"
)

func TestAReviewNeedsOnlyTheOpeningOfTheUsualRules(t *testing.T) {
	for text, want := range map[string][]string{
		"a7 d6 g7":                 {"extracts/opening.mtp"},
		missedWin:                  nil,
		`[DrawLimit "0"] a7 d6`:    nil,
		`[Flying "no"] a7 d6`:      nil,
		`[Variant "twelve"] a7 d6`: nil,
	} {
		if got := coach.ExtractsFor(game(t, text)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}
