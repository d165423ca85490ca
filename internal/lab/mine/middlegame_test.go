package mine

import (
	"errors"
	"slices"
	"testing"

	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

// Six men's tables are built in, and its games have last placements too.
func TestAChaptersPuzzlesShowItsIdeaAndFollowFromTheSeed(t *testing.T) {
	c, err := middlegame.Named("lastStones")
	if err != nil {
		t.Fatal(err)
	}
	c.Reasons = c.Reasons[:1] // The other is too rare on the small board.
	mined := func() []puzzle.Puzzle {
		puzzles, err := Chapter(t.Context(), local.Open(""), c, Options{Rules: tenOfSix("").Rules, Count: 3, Seed: 1}, progress.Silent{})
		if err != nil || len(puzzles) != 3 {
			t.Fatalf("got %d puzzles with error %v", len(puzzles), err)
		}
		return puzzles
	}
	puzzles := mined()
	for _, p := range puzzles {
		if err := errors.Join(c.Check(p), Check(local.Open(""), p)); err != nil {
			t.Error(err)
		}
	}
	if !slices.IsSortedFunc(puzzles, compareDifficulty) {
		t.Errorf("these are not easiest first:\n%s", puzzle.Format(puzzles))
	}
	if again := mined(); puzzle.Format(again) != puzzle.Format(puzzles) {
		t.Errorf("the same seed then gave\n%s", puzzle.Format(again))
	}
}
