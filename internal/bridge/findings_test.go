package bridge

import (
	"io/fs"
	"reflect"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/progress"
)

// In swinging, White misses a win, Black misses one too, and White then takes the second chance.
const swinging = `[Position "WW./.../W../...B../.../.../BB. w 0 0 0"] c5-c4 e4-e3 c4-g7xa1`

func TestAGameForTwoKeepsBothSidesFindingsAndNoPuzzles(t *testing.T) {
	c := newComputer(func(string, int64, int) ([]byte, error) { return nil, fs.ErrNotExist })
	for _, test := range []struct {
		you     *morris.Color
		moves   []int
		puzzles int
	}{{nil, []int{1, 2}, 0}, {new(morris.White), []int{1}, 1}, {new(morris.Black), []int{2}, 1}} {
		r := &reviewer{computer: c, packedOnly: true}
		var kept *keptReview
		for kept == nil {
			kept = must(r.findings(findingsInput{linkOf(t, swinging), test.you}))
		}
		var moves []int
		for _, f := range must(progress.ParseFindings(kept.Findings, 3)) {
			moves = append(moves, f.Move)
		}
		if !slices.Equal(moves, test.moves) || len(kept.Mistakes) != test.puzzles {
			t.Errorf("got %+v, want the moves %v and %d puzzles", kept, test.moves, test.puzzles)
		}
	}
}

func TestAKeptReviewSaysAtWhichMoveTheGameTurned(t *testing.T) {
	const blackBegins = `[Position "WW./.../W../...B../.../.../BB. b 0 0 0"] e4-e3 c5-c4 e3-g1xa7`
	for _, test := range []struct {
		game, review string
		you          *morris.Color
		want         *turningPoint
	}{
		{swinging, "1 1.endgame..exact 3.endgame..estimated", new(morris.White), &turningPoint{2, coach.Estimated}},
		{swinging, "1 2.endgame..exact 3.endgame..estimated", nil, &turningPoint{1, coach.Exact}}, // the loser's
		{swinging, "1 1.endgame..exact 3.endgame..exact", nil, &turningPoint{2, coach.Exact}},
		{blackBegins, "1 2.endgame..exact", nil, &turningPoint{2, coach.Exact}},
		{swinging, "1", nil, nil},
		{swinging, "1 4.endgame..exact", nil, nil},
		{swinging, "2 1.endgame..exact", nil, nil},
	} {
		got, err := turningPointOf(turningInput{findingsInput{linkOf(t, test.game), test.you}, test.review})
		if err != nil || !reflect.DeepEqual(got, test.want) {
			t.Errorf("%q of %s: got %v with error %v, want %v", test.review, test.game, got, err, test.want)
		}
	}
}
