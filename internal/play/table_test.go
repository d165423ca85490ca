package play_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/play"
)

const (
	empty = ".../.../.../....../.../.../... w 9 9 0"

	// White can close a7-d7-g7 with g4-g7, and Black's a1-d1-g1 is a mill.
	sliding = "WW./.W./..B/.....W/.../B../BBB w 0 0 0"
)

func settings(opponent play.Opponent, side play.Side) play.Settings {
	return play.Settings{Opponent: opponent, Flying: true, Side: side}
}

// seated returns a table on which the player has White, after the given moves.
func seated(tb testing.TB, opponent play.Opponent, position, moves string) *play.Table {
	tb.Helper()
	start, err := morris.DefaultRules().ParsePosition(position)
	if err != nil {
		tb.Fatal(err)
	}
	table := &play.Table{}
	if err := table.Resume(settings(opponent, play.AlwaysWhite), morris.NewGame(start)); err != nil {
		tb.Fatal(err)
	}
	playAll(tb, table, moves)
	return table
}

// playAll plays moves for people and for the computer. A lone "xd6" is a capture.
func playAll(tb testing.TB, table *play.Table, moves string) {
	tb.Helper()
	for text := range strings.FieldsSeq(moves) {
		if table.View().Prompt == play.PromptWait {
			if err := table.Answer(parse(tb, table, text)); err != nil {
				tb.Fatal(err)
			}
		} else if refusal := try(tb, table, text); refusal != play.Accepted {
			tb.Fatalf("%s: refused as %s", text, refusal)
		}
	}
}

func try(tb testing.TB, table *play.Table, text string) play.Refusal {
	tb.Helper()
	step, take, takes := strings.Cut(text, "x")
	if step != "" {
		m := parse(tb, table, step)
		if refusal := table.Step(m.From, m.To); refusal != play.Accepted || !takes {
			return refusal
		}
	}
	return table.Take(parse(tb, table, take).To)
}

func parse(tb testing.TB, table *play.Table, text string) morris.Move {
	tb.Helper()
	m, err := table.Settings().Variant.ParseMove(text)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func wantMoves(t *testing.T, table *play.Table, want string) {
	t.Helper()
	if got := strings.Join(table.View().Moves, " "); got != want {
		t.Errorf("the moves are %q, want %q", got, want)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	for _, c := range []struct {
		position, moves, attempt string
		want                     play.Refusal
	}{
		{empty, "d6", "d2", play.NotYourTurn},
		{empty, "d6 d2", "d2", play.Occupied},
		{empty, "d6 d2", "d6-d5", play.MustPlace},
		{empty, "d6 d2", "xd2", play.NoMill},
		{sliding, "", "d5", play.PickFirst},
		{sliding, "", "a1", play.NotYours},
		{sliding, "", "a1-a4", play.NotYours},
		{sliding, "", "a7-d2", play.NotLinked},
		{sliding, "", "g4-g1", play.Occupied},
		{sliding, "g4-g7", "a7-a4", play.MustTake},
		{sliding, "g4-g7", "xa7", play.NotOpposing},
		{sliding, "g4-g7", "xd5", play.NotOpposing},
		{sliding, "g4-g7", "xa1", play.Protected},
		{"WW./.W./.../B....W/.../B../BBB w 0 0 0", "", "a7", play.Stuck},
		{"WW./.W./.../.....W/.../B../BB. w 0 0 0", "g4-g7xa1", "d6-d5", play.GameOver},
	} {
		table := seated(t, "easy", c.position, c.moves)
		before := table.Save()
		if got := try(t, table, c.attempt); got != c.want || table.Save() != before {
			t.Errorf("%s after %q: got %q and\n%s\nwant %q and no change", c.attempt, c.moves, got, table.Save(), c.want)
		}
	}
}

func TestUndoAndRedo(t *testing.T) {
	for _, c := range []struct {
		name          string
		opponent      play.Opponent
		moves, undone string
	}{
		{"with the computer's answer", "easy", "a7 a1 d7 d1", "a7 a1"},
		{"while the computer thinks", "easy", "a7 a1 d7", "a7 a1"},
		{"with its capture", "easy", "a7 a1 d7 d1 g7xa1 a1", "a7 a1 d7 d1"},
		{"one move with two players", play.TwoPlayers, "a7 a1 d7 d1", "a7 a1 d7"},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := seated(t, c.opponent, empty, c.moves)
			table.Undo()
			wantMoves(t, table, c.undone)
			table.Redo()
			wantMoves(t, table, c.moves)
			table.Undo()
			playAll(t, table, "c3")
			if table.View().CanRedo {
				t.Error("another move has left something to redo")
			}
		})
	}
}

func TestUndoTakesBackOnlyAPendingMill(t *testing.T) {
	table := seated(t, "easy", empty, "a7 a1 d7 d1")
	before := table.View()
	playAll(t, table, "g7")
	table.Undo()
	if diff := cmp.Diff(before, table.View()); diff != "" {
		t.Error(diff)
	}
}

func TestTheComputersFirstMoveStays(t *testing.T) {
	table := &play.Table{}
	if err := table.Start(settings("easy", play.AlwaysBlack)); err != nil {
		t.Fatal(err)
	}
	playAll(t, table, "d6 d2 f4")
	for range 3 {
		table.Undo()
	}
	wantMoves(t, table, "d6")
	if table.View().CanUndo {
		t.Error("Undo is still offered")
	}
}

func TestColoursAlternate(t *testing.T) {
	table := &play.Table{}
	for i, c := range []struct {
		settings play.Settings // zero for Restart
		want     morris.Color
	}{
		{settings("easy", play.Alternate), morris.White},
		{play.Settings{}, morris.Black},
		{settings("hard", play.Alternate), morris.White},
		{settings(play.TwoPlayers, play.AlwaysBlack), morris.Black}, // not counted
		{settings("easy", play.Alternate), morris.Black},
		{settings("easy", play.AlwaysBlack), morris.Black},
		{play.Settings{}, morris.Black},
	} {
		if c.settings == (play.Settings{}) {
			table.Restart()
		} else if err := table.Start(c.settings); err != nil {
			t.Fatal(err)
		}
		if got := table.View().You; got != c.want {
			t.Errorf("game %d: the player is %s, want %s", i+1, got, c.want)
		}
	}
}

func TestRestoreLosesNeitherGame(t *testing.T) {
	table := seated(t, "easy", empty, "a7 a1")
	table.Restart()
	table.Restart()
	playAll(t, table, "d6")
	table.Restore()
	wantMoves(t, table, "a7 a1")
	table.Restore()
	wantMoves(t, table, "d6")
}

func TestBadSettingsChangeNothing(t *testing.T) {
	table := seated(t, "easy", empty, "a7")
	for _, s := range []play.Settings{settings("grandmaster", play.Alternate), settings("easy", "red")} {
		if err := table.Start(s); err == nil {
			t.Errorf("%+v was accepted", s)
		}
	}
	wantMoves(t, table, "a7")
}

func TestResignationAndAgreementCanBeUndone(t *testing.T) {
	table := seated(t, "easy", empty, "a7")
	table.Resign()
	if v := table.View(); v.Result != "0-1" || v.End.Reason != play.ByResignation {
		t.Errorf("after resigning: %s, %+v", v.Result, v.End)
	}
	table.Undo()
	table.AgreeDraw()
	if v := table.View(); v.Result != "1/2-1/2" || v.End.Reason != play.ByAgreement {
		t.Errorf("after agreeing: %s, %+v", v.Result, v.End)
	}
	wantMoves(t, table, "a7")
}
