package bridge_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/morris/internal/bridge"
)

func TestOnlyUnaidedResultsCountOnTheLadder(t *testing.T) {
	game := func(opponent, outcome, variant, mark string) any {
		return object{
			"opponent": opponent, "outcome": outcome, "variant": variant, "you": "black",
			"helped": mark == "helped", "practice": mark == "practice", "deleted": mark == "deleted",
		}
	}
	got := do(t, bridge.Game(nil), "ladder.of", []any{
		game("easy", "black", "nine", ""), game("2", "white", "nine", "deleted"), game("3", "draw", "nine", ""),
		game("4", "black", "nine", "helped"), game("medium", "black", "nine", "practice"), game("6", "unfinished", "nine", ""),
		game("hard", "black", "six", ""), game("unbeatable", "draw", "nine", ""), game("perfect", "white", "nine", ""),
	}).(object)
	var passed []any
	for _, level := range got["levels"].([]any) {
		if level.(object)["passed"] == true {
			passed = append(passed, level.(object)["opponent"])
		}
	}
	for i, want := range []string{"1 0 0", "0 0 0", "0 1 0", "1 0 0", "0 0 0"} {
		if r := got["levels"].([]any)[i].(object); fmt.Sprint(r["won"], r["drawn"], r["lost"]) != want {
			t.Errorf("the results are %v, want %s", r, want)
		}
	}
	if !slices.Equal(passed, []any{"easy", "hard", "unbeatable"}) {
		t.Errorf("passed are %v", passed)
	}
	if want := []any{560.0, 431.0, 527.0}; !slices.Equal(got["ratings"].([]any), want) {
		t.Errorf("the ratings are %v, want %v", got["ratings"], want)
	}
}
