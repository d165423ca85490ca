package bridge

import (
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

func linkOf(t *testing.T, text string) string {
	t.Helper()
	records, err := record.Parse([]byte(text), morris.DefaultRules())
	if err != nil {
		t.Fatal(err)
	}
	return records[0].Link()
}

func TestEveryMoveOfAGamePastTheLimitCanBePlayedOn(t *testing.T) {
	const rounds = 14
	link := linkOf(t, `[Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"]`+strings.Repeat("d7-g7 d1-a1 g7-d7 a1-d1 ", rounds))
	shown, err := frames(link)
	if err != nil || len(shown) != 4*rounds+1 {
		t.Fatalf("got %d frames with error %v", len(shown), err)
	}
	for moves, frame := range shown {
		view, err := branch(branchInput{link, moves})
		if err != nil || view.End != nil || view.Scene.White != frame.Scene.White || view.Scene.Turn != frame.Scene.Turn {
			t.Errorf("after %d moves: got %s with error %v", moves, view.Position, err)
		}
	}
	for _, moves := range []int{-1, len(shown)} {
		if _, err := branch(branchInput{link, moves}); err == nil {
			t.Errorf("move %d is not refused", moves)
		}
	}
}

func TestTheOtherHandFollowsFromTheMovers(t *testing.T) {
	for _, c := range []struct {
		turn morris.Color
		hand int
		want string
	}{{morris.White, 2, "w 2 2 0"}, {morris.Black, 2, "b 1 2 0"}, {morris.Black, 0, "b 0 0 0"}} {
		view, err := compose(sketch{White: []string{"a7", "d7", "c5"}, Black: []string{"a1", "d1", "e4"}, Turn: c.turn, Hand: c.hand})
		if want := "WW./.../W../...B../.../.../BB. " + c.want; err != nil || view.Position != want {
			t.Errorf("got %q with error %v, want %q", view.Position, err, want)
		}
	}
}

func TestAPastedGameKeepsItsOwnRules(t *testing.T) {
	view, err := readBoard(readInput{`[Flying "no"] a5 e1`, session.Settings{Flying: true}})
	if err != nil || view.Settings.Flying || view.Settings.Variant != morris.Six {
		t.Errorf("got %+v with error %v", view.Settings, err)
	}
}
