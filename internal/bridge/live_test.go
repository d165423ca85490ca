package bridge

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func TestALiveGameShowsWhatItsPlayerHasTried(t *testing.T) {
	state := session.State{Rules: "nine-fly-50", Moves: "a7 b6 d7 d6", Conceded: "*", Clock: &session.Clock{Control: "60+2", White: 50_000, Black: 40_000}}
	show := func(you *morris.Color, tried ...timedMove) liveView {
		t.Helper()
		v, err := viewLive(liveInput{state, you, tried})
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	white, step := new(morris.White), timedMove{To: "g7", Left: 47_000}
	if v := show(white, step); v.View.Prompt != session.PromptTake || v.View.Clock.White != 47_000 || v.View.CanUndo || !v.CanAsk {
		t.Errorf("after the step: %+v", v)
	}
	if v := show(white, step, timedMove{Take: "b6", Left: 46_000}); v.View.Prompt != session.PromptWait || v.View.Clock.White != 48_000 || v.Game.Moves != 5 {
		t.Errorf("after the capture: %+v", v)
	}
	if v := show(white, timedMove{To: "g7"}); v.Refusal != session.GameOver {
		t.Errorf("with no time left: %+v", v)
	}
	if v := show(new(morris.Black), step); v.Refusal != session.NotYourTurn || v.View.Clock.White != 50_000 {
		t.Errorf("out of turn: %+v", v)
	}
	if v := show(nil); v.View.Prompt != session.PromptWait || v.View.You != nil || len(v.View.Scene.Targets) > 0 {
		t.Errorf("a watcher sees %+v", v)
	}
}

func TestAClockGoesWithItsGameToTheLibraryAndBack(t *testing.T) {
	v, err := start(startInput{newGame{ID: "timed", Opponent: person}, morris.DefaultRules(), session.Alternate, "60+2", false})
	if err != nil {
		t.Fatal(err)
	}
	if v, err = spend(spendInput{saved(play(t, play(t, v, "a7").View, "b6").View), 60_000}); err != nil || v.End.Reason != session.ByTime {
		t.Fatalf("got %+v (%v), want a loss on time", v.End, err)
	}
	games, err := list(saved(v))
	if err != nil {
		t.Fatal(err)
	}
	if listed := games[0].Game; *listed.Clock != (session.Clock{Control: "60+2", Black: 60_000}) {
		t.Errorf("it is listed as %+v", listed)
	}
	games[0].Game.Clock.White = 1234
	if back, err := reopen(reopenInput{Game: games[0].Game}); err != nil || back.Clock.White != 1234 {
		t.Errorf("it is reopened with %+v (%v)", back.Clock, err)
	}
}
