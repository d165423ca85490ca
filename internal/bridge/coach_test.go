package bridge

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

func linkOf(t *testing.T, text string) string {
	t.Helper()
	records, err := importer.Parse([]byte(text), morris.DefaultRules())
	if err != nil {
		t.Fatal(err)
	}
	return records[0].Link()
}

func TestEveryMoveOfAGamePastTheLimitCanBePlayedOn(t *testing.T) {
	const rounds = 14
	link := linkOf(t, `[Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"]`+strings.Repeat("d7-g7 d1-a1 g7-d7 a1-d1 ", rounds))
	shown, err := frames(must(record.ParseGameLink(link)))
	if err != nil || len(shown) != 4*rounds+1 {
		t.Fatalf("got %d frames with error %v", len(shown), err)
	}
	for moves, frame := range shown {
		view, err := explore(must(gameAt{link, moves}.read()))
		if err != nil || view.End != nil || view.Scene.White != frame.Scene.White || view.Scene.Turn != frame.Scene.Turn || view.CanRedo != (moves < 4*rounds) {
			t.Errorf("after %d moves: got %s with error %v", moves, view.Save, err)
		}
	}
	for moves, want := range map[int]int{-1: 0, 1000: 4 * rounds} {
		if view, err := explore(must(gameAt{link, moves}.read())); err != nil || view.Moves != want {
			t.Errorf("move %d opens at %d with error %v", moves, view.Moves, err)
		}
	}
}

func TestAGameTooLongToHoldIsNotExplored(t *testing.T) {
	text := `[Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"]` + strings.Repeat("d7-g7 d1-a1 g7-d7 a1-d1 ", 12_000)
	if _, err := explore(must(gameAt{Link: linkOf(t, text)}.read())); problemOf(err).Code == "" {
		t.Errorf("its link gives the error %v", err)
	}
}

func TestTheOtherHandFollowsFromTheMovers(t *testing.T) {
	for _, c := range []struct {
		turn morris.Color
		hand int
		want string
	}{{morris.White, 2, "w 2 2 0"}, {morris.Black, 2, "b 1 2 0"}, {morris.Black, 0, "b 0 0 0"}} {
		at, err := compose(setUpPosition{Rules: morris.DefaultRules(), White: []string{"a7", "d7", "c5"}, Black: []string{"a1", "d1", "e4"}, Turn: c.turn, Hand: c.hand})
		if want := "WW./.../W../...B../.../.../BB. " + c.want; err != nil || at.Link != linkOf(t, want) {
			t.Errorf("got %q with error %v, want %q", at.Link, err, want)
		}
	}
}

func TestEveryFlaggedMoveOfThePlayersReturnsAsAPuzzle(t *testing.T) {
	c := newComputer(func(string, int64, int) ([]byte, error) { return nil, fs.ErrNotExist })
	r, in := &reviewer{computer: c}, reviewInput{linkOf(t, lost), new(morris.White)}
	var report reviewReport
	for !report.Done {
		var err error
		if report, err = r.advance(in); err != nil {
			t.Fatal(err)
		}
	}
	var flagged []string
	for i, m := range report.Moves {
		if m.Grade != coach.OK && i%2 == 0 {
			flagged = append(flagged, m.Why.PlayedName)
		}
	}
	if len(flagged) == 0 || len(flagged) != len(report.Kept.Mistakes) {
		t.Fatalf("White's mistakes are %v, and the puzzles %v", flagged, report.Kept.Mistakes)
	}
	for i, puzzle := range report.Kept.Mistakes {
		if q, err := c.ownQuestion(puzzle); err != nil || puzzle.Played != flagged[i] || q.Key.Goal != nil || len(q.Solutions) == 0 || slices.Contains(q.Key.Right, puzzle.Played) {
			t.Errorf("%s gives the key %+v with error %v", flagged[i], q.Key, err)
		}
	}
}
