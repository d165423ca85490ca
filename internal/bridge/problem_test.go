package bridge

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestACauseHasItsCodeValuesAndPlace(t *testing.T) {
	for text, want := range map[string]problem{
		"":                     {Code: "noGame"},
		"#game=1-9f50":         {Code: "linkDamaged"},
		"1. d6 f4 *\n1. d6 d6": {Code: "occupied", Game: 2, Line: 2, Move: "1...d6"},
		"1. d6\n1... oops":     {Code: "notAMove", Values: []string{`"oops"`}, Game: 1, Line: 2},
		`[Flying "maybe"] d6`:  {Code: "flyingTag", Values: []string{"Flying", `"maybe"`}, Game: 1, Line: 1},
		"d6 f4 d6-d5 f4": {
			Code: "occupied", Game: 1, Line: 1, Move: "2...f4",
			Aside: &problem{Code: "furthestVariant", Values: []string{"Lasker Morris", "Nine Men's Morris", "2. d6-d5"}},
		},
		"W../.../..../.../... w 6 6 0": {Code: "tooManyStones", Values: []string{"white", "7", "six men's morris", "6"}},
	} {
		_, err := readRecords([]byte(text))
		if diff := cmp.Diff(want, problemOf(err)); diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
}
