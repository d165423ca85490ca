package puzzle_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
)

func TestAnImageGivesEachMoveTheValueThatItHad(t *testing.T) {
	puzzles, err := puzzle.Parse("morris puzzles 2\nfly-50\tBBW/.BW/.B./B..WBW/.B./W../WWW b 0 0 1\twin\t5\td3-d2 e4-e5 d6-b6 f6-d6 b6-b4\tlllllwll\tlwlllld\tlwllllld\n")
	if err != nil {
		t.Fatal(err)
	}
	p := puzzles[0]
	for _, s := range p.Position.Board().Symmetries() {
		for turn := range p.Turns() {
			q, image := p.Question(turn), p.Image(s).Question(turn)
			for _, m := range q.Position.Moves() {
				turned := morris.Move{From: s.Point(m.From), To: s.Point(m.To), Take: s.Point(m.Take)}
				if got, want := image.ValueOf(turned), q.ValueOf(m); got != want {
					t.Errorf("under symmetry %d, %s is a %s, want a %s", s, m, got, want)
				}
			}
		}
	}
}
