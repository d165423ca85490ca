package mine

import (
	"testing"

	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

// Six men's tables are built in, and its games have mills to take from too.
func TestAChaptersPuzzlesShowEachReasonInTurnAndFollowFromTheSeed(t *testing.T) {
	c, err := middlegame.Named("whichStone")
	if err != nil {
		t.Fatal(err)
	}
	c.Reasons = c.Reasons[:2]
	mined := func() []puzzle.Puzzle {
		puzzles, err := Chapter(t.Context(), local.Open(""), c, Options{Rules: tenOfSix("").Rules, Count: 3, Seed: 1}, progress.Silent{})
		if err != nil || len(puzzles) != 3 {
			t.Fatalf("got %d puzzles with error %v", len(puzzles), err)
		}
		return puzzles
	}
	puzzles := mined()
	for i, p := range puzzles {
		if answer, _ := c.Answer(p.Position); c.Check(p) != nil || answer.Reason != c.Reasons[i%2].Name {
			t.Errorf("puzzle %d has the answer %+v, and fails with %v", i+1, answer, c.Check(p))
		}
	}
	if again := mined(); puzzle.Format(again) != puzzle.Format(puzzles) {
		t.Errorf("the same seed then gave\n%s", puzzle.Format(again))
	}
}
