package bridge

import (
	"math"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/session"
)

// must is for reading a call's input, as package wire does for the page.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func saved(v view) *session.RecentGames { return must(load(v.Save)) }

// after plays on from the end of a record, with the player to move.
func after(t *testing.T, text string, o opponent) view {
	t.Helper()
	at := gameAt{linkOf(t, text), math.MaxInt}
	v, err := practise(practiseInput{newGame: newGame{ID: "first", Opponent: o}, Game: must(at.read())})
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func playing(v view, m morris.Move) actInput {
	return actInput{saved(v), v.Scene.Turn, session.Play, m.From.String(), m.To.String(), m.Take.String(), ""}
}

func play(t *testing.T, v view, move string) attempt {
	t.Helper()
	m, err := v.Rules.Variant.ParseMove(move)
	if err != nil {
		t.Fatal(err)
	}
	a, err := act(playing(v, m))
	if err != nil || a.Refusal != session.Accepted {
		t.Fatalf("%s: %q, %v", move, a.Refusal, err)
	}
	return a
}

func TestOnlyTheComputersCaptureIsShownHalfway(t *testing.T) {
	start := after(t, "a7 b6 d7 d6", "easy")
	if own := play(t, start, "g7xb6"); own.Mill != nil {
		t.Errorf("the player's own capture is shown as %+v", own.Mill.Scene)
	}
	a := play(t, play(t, start, "g1").View, "f6xg1")
	if m := a.Mill; m == nil || m.Scene.Turn != morris.Black || m.Scene.Takeable.String() != "g1" || m.Scene.White.Left != 9 || m.Prompt != session.PromptWait {
		t.Fatalf("halfway is %+v", m)
	}
	if a.View.Scene.White.Left != 8 || a.Mill.Save != a.View.Save {
		t.Errorf("the end is %+v, and halfway saves\n%s", a.View.Scene, a.Mill.Save)
	}
}

func TestOnlyTheUpperLevelsWaitForMastersData(t *testing.T) {
	for o, want := range map[opponent][2]bool{person: {}, "hard": {}, "9": {true, true}, "master": {true, true}, "perfect": {true, false}} {
		if v := after(t, "d6", o); [2]bool{v.UsesMasterData, v.NeedsMasterData} != want {
			t.Errorf("%s: uses it %t, needs it %t", o, v.UsesMasterData, v.NeedsMasterData)
		}
	}
}
