package mine

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

// chapterOfSix returns a chapter that can be mined in six men's, whose tables are built in.
func chapterOfSix(t *testing.T) middlegame.Chapter {
	t.Helper()
	c, err := middlegame.Named("lastStones")
	if err != nil {
		t.Fatal(err)
	}
	c.Reasons = c.Reasons[:1] // The other is too rare on the small board.
	return c
}

func TestAChaptersPuzzlesShowItsIdeaAndFollowFromTheSeed(t *testing.T) {
	c := chapterOfSix(t)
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

func TestAChapterInterruptedAfterEveryGameGivesTheSamePuzzles(t *testing.T) {
	c, tables, o := chapterOfSix(t), local.Open(""), tenOfSix("")
	want, err := Chapter(t.Context(), tables, c, o, progress.Silent{})
	if err != nil {
		t.Fatal(err)
	}
	o.Journals = t.TempDir()
	for runs := 1; ; runs++ {
		ctx, stop := context.WithCancel(t.Context())
		report := &interrupter{stop: stop}
		got, err := Chapter(ctx, tables, c, o, report)
		stop()
		if runs > 1 && report.kept == 0 {
			t.Fatalf("run %d began again", runs)
		} else if errors.Is(err, context.Canceled) {
			continue
		}
		if err != nil || runs < o.Count || puzzle.Format(got) != puzzle.Format(want) {
			t.Errorf("%d runs gave (%v)\n%swant\n%s", runs, err, puzzle.Format(got), puzzle.Format(want))
		}
		break
	}
	if left, _ := os.ReadDir(o.Journals); len(left) > 0 {
		t.Errorf("a finished run left %v", left)
	}
}

// A shape that was refused shuts out the other positions that have it, so a later run must know of it.
func TestAChapterDoesNotTryTheShapesOfAnEarlierRunAgain(t *testing.T) {
	c, tables, o := chapterOfSix(t), local.Open(""), tenOfSix(t.TempDir())
	usual, err := Chapter(t.Context(), tables, c, o, progress.Silent{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err = Chapter(ctx, tables, c, o, &interrupter{stop: stop})
	j := openJournalOfKind(o, "-"+c.Name, new(rand.PCG))
	if len(j.puzzles) != 1 || !slices.Contains(j.tried, shapeOf(j.puzzles[0].Position)) {
		t.Fatalf("the journal has %d puzzles and the shapes %v, after the error %v", len(j.puzzles), j.tried, err)
	}
	for _, p := range usual {
		j.tried = append(j.tried, shapeOf(p.Position))
	}
	j.save(progress.Silent{})
	got, err := Chapter(t.Context(), tables, c, o, progress.Silent{})
	repeated := slices.DeleteFunc(got, func(p puzzle.Puzzle) bool { return !slices.Contains(j.tried, shapeOf(p.Position)) })
	if err != nil || len(repeated) != 1 {
		t.Errorf("want only the first run's puzzle, but got (%v)\n%s", err, puzzle.Format(repeated))
	}
}
