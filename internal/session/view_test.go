package session_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func TestPromptAndNews(t *testing.T) {
	const flying = "WW./.W./.../....../.B./B../BB. w 0 0 0"
	const reclose = "g4-g7xe5 b2-b4 g7-g4 b4-b2 g4-g7"
	for _, c := range []struct {
		position, moves string
		prompt          session.Prompt
		news            session.News
	}{
		{empty, "", session.PromptPlace, session.NoNews},
		{empty, "a7 b6 d7 d6 g1 f6", session.PromptTake, session.ClosedMill},
		{empty, "a7 b6 d7 d6 g1 f6xg1", session.PromptPlace, session.ClosedMill},
		{empty, "a7 b6 d7 d6 g1 f6xg1 g7", session.PromptTakeAny, session.ClosedMill},
		{empty, "a7 b6 d7 d6 g1 f6xg1 g7xd6", session.PromptPlace, session.TookFromMill},
		{sliding, "", session.PromptSlide, session.NoNews},
		{sliding, reclose, session.PromptTake, session.Reclosed},
		{sliding, reclose + "xb2", session.PromptFly, session.Reclosed},
		{sliding, reclose + "xb2 a1-a4 g7-g4 d1-d2 g4-g7", session.PromptTake, session.ClosedMill},
		{flying, "d6-d5", session.PromptSlide, session.NoNews},
		{flying, "d6-f2", session.PromptSlide, session.Flew},
		{flying, "d6-f2 b2-b4 f2-d6", session.PromptSlide, session.NoNews},
	} {
		if v := seated(t, here, c.position, c.moves).Current().View(); v.Prompt != c.prompt || v.News != c.news {
			t.Errorf("after %q: %q and %q, want %q and %q", c.moves, v.Prompt, v.News, c.prompt, c.news)
		}
	}
}

func TestSceneWhileACaptureIsDue(t *testing.T) {
	scene := seated(t, here, empty, "a7 b6 d7 f6 g4 c5 g1 e5 g7").Current().View().Scene
	got := fmt.Sprint(scene.Turn, scene.Mills, scene.Takeable, scene.White, scene.Black, len(scene.Targets))
	const want = "white [a7 d7 g7 g7 g4 g1] b6 f6 c5 e5 {a7 d7 g7 g4 g1 4 0 9} {b6 f6 c5 e5 5 0 9} 0"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestCountdownStartsTenMovesBeforeTheDraw(t *testing.T) {
	for quiet, want := range map[int]int{39: 0, 40: 10, 49: 1, 50: 0} {
		position := fmt.Sprintf("WW./.W./..B/.....W/.../B../BBB w 0 0 %d", quiet)
		if got := seated(t, easy, position, "").Current().View().DrawIn; got != want {
			t.Errorf("quiet count %d: counts down from %d, want %d", quiet, got, want)
		}
	}
}

func TestNoCountdownWithoutALimit(t *testing.T) {
	start, _ := morris.Rules{}.ParsePosition("WW./.W./..B/.....W/.../B../BBB w 0 0 45")
	if got := session.New(morris.NewGame(start), session.Seats{here, here}).View().DrawIn; got != 0 {
		t.Errorf("counts down from %d", got)
	}
}

func TestAnEndHasItsWinnerAndReason(t *testing.T) {
	for position, want := range map[string]session.End{
		"WWW/.../.../....../.../.../BB. b 0 0 0":  {Winner: new(morris.White), Reason: session.ByTwoStones},
		"WBW/.../.../B....B/.../.../WBW w 0 0 0":  {Winner: new(morris.Black), Reason: session.ByBlockade},
		"WWW/.../.../....../.../.../BBB w 0 0 50": {Reason: session.ByDrawLimit, Quiet: 50},
	} {
		if diff := cmp.Diff(&want, seated(t, easy, position, "").Current().View().End); diff != "" {
			t.Errorf("%s:\n%s", position, diff)
		}
	}
}
