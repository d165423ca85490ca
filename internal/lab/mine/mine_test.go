package mine

import (
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

func TestMinedPuzzlesPassTheCheckAndAlteredOnesFail(t *testing.T) {
	tables, rules := local.Open(""), tenOfSix("").Rules
	puzzles, err := minedTen()
	if err != nil {
		t.Fatal(err)
	}
	filled := map[bucket]bool{}
	for _, p := range puzzles {
		filled[bucket{p.Grade, p.Placing()}] = true
		if err := Check(tables, p); err != nil {
			t.Error(err)
		}
		otherGoal := p
		otherGoal.Goal = map[puzzle.Goal]puzzle.Goal{puzzle.Win: puzzle.Save, puzzle.Save: puzzle.Win}[p.Goal]
		otherMove := p
		otherMove.Line = slices.DeleteFunc(p.Position.Moves(), func(m morris.Move) bool { return m == p.Line[0] })[:1]
		if Check(tables, otherGoal) == nil || Check(tables, otherMove) == nil {
			t.Errorf("%s passes with another goal or move", p.Position)
		}
	}
	if len(puzzles) != Buckets || len(filled) != Buckets {
		t.Errorf("got %d puzzles in %d buckets", len(puzzles), len(filled))
	}

	// Every first move draws, so none is the only one.
	start := puzzle.Puzzle{Position: rules.Start(), Goal: puzzle.Save, Line: rules.Start().Moves()[:1]}
	if Check(tables, start) == nil {
		t.Error("a puzzle with several solutions passes")
	}
}

func TestMineStops(t *testing.T) {
	nine := Options{Rules: morris.DefaultRules(), Count: Buckets}
	tables := local.Open(t.TempDir())
	if _, err := Mine(t.Context(), tables, nine, progress.Silent{}); !errors.Is(err, ErrNoTables) {
		t.Errorf("without tables: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Mine(ctx, tables, nine, progress.Silent{}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestImagesShareAShape(t *testing.T) {
	of := func(text string) shape {
		p, err := morris.DefaultRules().ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		return shapeOf(p)
	}
	original := of("WW./B../.../....../.../.../... b 7 8 0")
	if of(".WW/..B/.../....../.../.../... b 7 8 0") != original || of(".../.../.../.....W/.../..B/..W b 7 8 0") != original {
		t.Error("a mirror image or a turn has another shape")
	}
	if of("WW./.B./.../....../.../.../... b 7 8 0") == original {
		t.Error("a corner and a midpoint have the same shape")
	}
}
