package bridge

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/session"
)

// begin starts a game with the player as White, after the recent in a save, and plays both sides' moves.
func begin(t *testing.T, in startInput, moves string) view {
	t.Helper()
	in.Rules, in.Side = morris.DefaultRules(), session.AlwaysWhite
	v, err := start(in)
	if err != nil {
		t.Fatal(err)
	}
	for move := range strings.FieldsSeq(moves) {
		v = play(t, v, move).View
	}
	return v
}

func against(id string) startInput { return startInput{newGame: newGame{ID: id, Opponent: "easy"}} }

// blocksWhite ends with the last placement, and Black has won.
const blocksWhite = "a4 a1 a7 b2 b4 c4 b6 d5 c5 e3 d6 f4 d7 f6 e4 g4 e5 g7"

func TestAResultStandsAndPlayingOnIsPractice(t *testing.T) {
	in := against("real")
	in.Clock, in.Serious = "60+2", true
	resigned, _ := act(actInput{Save: saved(begin(t, in, "d6 f4")), Verb: session.Resign})
	flagged, _ := spend(spendInput{saved(begin(t, in, "d6 f4")), 60_000})
	for name, ended := range map[string]view{"blockade": begin(t, in, blocksWhite), "resignation": resigned.View, "time": flagged} {
		result, back := listed(t, ended).Game, undo(t, ended)
		if !back.Practice || back.End != nil || !back.CanHint || !listed(t, back).Blank || back.Rematch != (rematch{"60+2", true}) {
			t.Errorf("%s: after Undo the game is %+v", name, back)
		}
		games, _ := list(saved(play(t, back, "g1").View))
		if copied := games[0]; copied.Blank || !copied.Game.Practice || copied.Game.ID == "real" {
			t.Errorf("%s: the copy is listed as %+v", name, copied)
		}
		if kept := games[1].Game; kept.ID != "real" || kept.Outcome != "black" || kept.Link != result.Link || kept.Helped || kept.Practice {
			t.Errorf("%s: the game is listed as %+v", name, kept)
		}
		// A copy that was only looked at makes way for the game itself.
		if again, _ := restore(saved(back)); again.End == nil || again.CanRestore {
			t.Errorf("%s: Restore gives\n%s", name, again.Save)
		}
	}
}

func TestNoComputerLosesOnTime(t *testing.T) {
	in := against("a")
	in.Clock = "60+0"
	v := begin(t, in, "d6 f4 d2")
	for _, c := range []struct {
		spent, left int
		patience    time.Duration
	}{{20_000, 40_000, topThinkingTime}, {36_000, 4000, 200 * time.Millisecond}, {600_000, 1000, 50 * time.Millisecond}} {
		v, _ = spend(spendInput{saved(v), c.spent})
		s, err := unfinishedOf(saved(v))
		if err != nil || v.Clock.Black != c.left || thinkingTime(s.Session, player.Unbeatable) != c.patience {
			t.Fatalf("after %d ms more: got error %v with\n%s", c.spent, err, v.Save)
		}
	}
}

func TestAVerdictOnAGameInProgressIsHelpOrIsRefused(t *testing.T) {
	const moves = "d6 f4 d2 b4 g4 d7 a4 d1"
	at := gameAt{linkOf(t, moves), 8}
	shown := new(must(at.read()))
	serious := against("a")
	serious.Serious = true
	next := func(save string) string { return begin(t, startInput{newGame: newGame{save, "b", "easy"}}, "").Save }
	stored := func(g unfinishedGame) []unfinishedGame {
		g.ID, g.Game = "a", at
		return []unfinishedGame{g}
	}
	plain, strict := begin(t, against("a"), moves).Save, begin(t, serious, moves).Save
	resigned, _ := act(actInput{Save: must(load(strict)), Verb: session.Resign})
	for name, c := range map[string]struct {
		in      helpInput
		refusal helpRefusal
		helped  []string
	}{
		"an ordinary game":       {helpInput{plain, shown, nil}, helpAllowed, []string{"a"}},
		"a hint":                 {helpInput{plain, nil, nil}, helpAllowed, []string{"a"}},
		"another position":       {helpInput{strict, new(must(gameAt{linkOf(t, "a7 a1 g1"), 3}.read())), nil}, helpAllowed, nil},
		"a serious game":         {helpInput{strict, shown, nil}, helpSerious, nil},
		"one that has ended":     {helpInput{resigned.View.Save, shown, stored(unfinishedGame{Serious: true})}, helpAllowed, nil},
		"one that is shelved":    {helpInput{next(strict), shown, nil}, helpSerious, nil},
		"one in the library":     {helpInput{"", shown, stored(unfinishedGame{Serious: true})}, helpSerious, nil},
		"one that is deleted":    {helpInput{strict, shown, stored(unfinishedGame{Deleted: true})}, helpAllowed, []string{"a"}},
		"a live game":            {helpInput{"", shown, stored(unfinishedGame{Live: true})}, helpLive, nil},
		"a hint in a game alike": {helpInput{begin(t, against("b"), moves).Save, nil, stored(unfinishedGame{Live: true})}, helpLive, nil},
	} {
		got, err := ruleOnHelp(c.in)
		if err != nil || got.Refusal != c.refusal || !slices.Equal(got.Helped, c.helped) || strings.Count(got.Save, "helped true") != len(c.helped) {
			t.Errorf("%s: got %+v with error %v", name, got, err)
		}
	}
}
