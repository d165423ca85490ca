package coach_test

import (
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/lab/selfplay"
)

func TestTheOtherGamesAreReviewedWithLegalLines(t *testing.T) {
	for _, name := range []string{"twelve-fly-50", "morabaraba-fly-50", "lasker-fly-50", "lasker-nofly-20-takefrommills"} {
		rules, _ := morris.ParseRules(name)
		// These few moves hold a mistake in every game, and some of the lines go on into sliding.
		const first, last = 8, 11
		whole := selfplay.Game(engine.New(0), rules, 2, 1)
		g := morris.NewGame(whole.PositionAt(first))
		for _, m := range whole.Moves()[first:last] {
			_ = g.Play(m) // It was legal in the whole game.
		}
		explained := 0
		for i, m := range review(t, master(), g) {
			if m.Why == nil {
				continue
			}
			explained++
			line := morris.NewGame(m.Why.Win.Start)
			for _, move := range m.Why.Win.Moves {
				if err := line.Play(move); err != nil {
					t.Errorf("%s, move %d: %v", name, i+1, err)
				}
			}
		}
		if explained == 0 {
			t.Errorf("%s: no move of %v is explained", name, g.Moves())
		}
	}
}

func TestAWinThatIsRepeatedAwayIsAMistake(t *testing.T) {
	start, _ := morris.Rules{DrawLimit: 50, Repetition: true}.ParsePosition("WW./.W./.../W...WW/.../B../BB. w 0 0 0")
	g := morris.NewGame(start)
	for text := range strings.FieldsSeq(strings.Repeat("d6-d5 b2-b4 d5-d6 b4-b2 ", 2)) {
		m, _ := morris.Nine.ParseMove(text)
		if err := g.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	for i, m := range review(t, master(), g) {
		if (m.Grade != coach.OK) != (i == 6) {
			t.Errorf("move %d is graded %v", i+1, m.Grade)
		}
	}
}
