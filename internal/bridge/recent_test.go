package bridge

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/session"
)

// lost is a game that White throws away: with three stones each, the first mill wins.
const lost = `[Position "WW./.../W../...B../.../.../B.B w 0 0 0"] c5-c4 e4-e3 c4-c3 e3-d1xa7`

func listed(t *testing.T, v view) recentGame {
	t.Helper()
	games, err := list(saved(v))
	if err != nil {
		t.Fatal(err)
	}
	return games[0]
}

func undo(t *testing.T, v view) view {
	t.Helper()
	a, err := act(actInput{Save: saved(v), Verb: session.Undo, Name: "x"})
	if err != nil || a.Refusal != session.Accepted {
		t.Fatalf("undo: %q, %v", a.Refusal, err)
	}
	return a.View
}

func TestPracticeKeepsThePlayersColour(t *testing.T) {
	for you, want := range map[morris.Color][5]int{morris.White: {0, 0, 2, 2, 2}, morris.Black: {0, 1, 1, 3, 3}} {
		for at, moves := range want {
			v, err := practise(practiseInput{newGame{ID: "a", Opponent: "hard"}, must(gameAt{linkOf(t, lost), at}.read()), &you})
			if err != nil || *v.You != you || v.Moves != moves || !listed(t, v).Game.Practice {
				t.Errorf("%s at move %d: got %s after %d moves with error %v, want %d moves", you, at, v.You, v.Moves, err, moves)
			}
		}
	}
}

func TestAListingReopensAsItWasLeft(t *testing.T) {
	begun := after(t, "a7 b6 d7 d6", "medium")
	for name, v := range map[string]view{
		"plain": begun, "capture due": play(t, begun, "g7").View, "taken back": undo(t, begun), "two players": after(t, "a5 e1 c5", person),
	} {
		again, err := reopen(reopenInput{Game: listed(t, v).Game})
		if diff := cmp.Diff(v, again); err != nil || diff != "" {
			t.Errorf("%s: error %v, (-left +reopened)\n%s", name, err, diff)
		}
	}
}

func TestAGameIsBlankUntilThePlayerMoves(t *testing.T) {
	v, err := start(startInput{newGame{ID: "a", Opponent: "easy"}, morris.DefaultRules(), session.AlwaysBlack, "", false})
	if err != nil {
		t.Fatal(err)
	}
	opened := play(t, v, "d6").View
	if answered := play(t, opened, "f4").View; !listed(t, v).Blank || !listed(t, opened).Blank || listed(t, answered).Blank {
		t.Errorf("got %+v, %+v and %+v", listed(t, v), listed(t, opened), listed(t, answered))
	}
}

func TestAnIDCannotAddLinesToASave(t *testing.T) {
	for _, id := range []string{"", "a b", "a\nend"} {
		if _, err := start(startInput{newGame{ID: id, Opponent: person}, morris.DefaultRules(), session.Alternate, "", false}); err == nil {
			t.Errorf("%q is accepted", id)
		}
	}
}

func TestTheGamesOfAnOldSaveGetDifferentNames(t *testing.T) {
	data, err := os.ReadFile("../session/testdata/save-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	head, rest, _ := strings.Cut(string(data), "game\n")
	game, _, _ := strings.Cut(rest, "shelved\n")
	games, err := list(must(load(head + "game\n" + game + "shelved\n" + game + "end\n")))
	if err != nil || games[0].Game.ID == "" || games[1].Game.ID == "" || games[0].Game.ID == games[1].Game.ID {
		t.Errorf("got %+v with error %v", games, err)
	}
}

func TestSwitchingFlyingKeepsThePositionAndTheMovesThatItCan(t *testing.T) {
	for played, want := range map[int]struct{ before, after int }{2: {2, 1}, 4: {0, 0}} {
		game := must(gameAt{linkOf(t, lost), played}.read())
		at, err := switchFlying(flyingInput{game, false})
		if err != nil {
			t.Fatal(err)
		}
		old, _ := explore(game)
		v, _ := explore(must(at.read()))
		if v.Terms.Flying || v.Scene.White != old.Scene.White || v.Moves != want.before || listed(t, v).Game.Undone != want.after {
			t.Errorf("at move %d: got\n%s", played, v.Save)
		}
	}
}
