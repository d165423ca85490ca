package session_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/session"
)

const (
	empty = ".../.../.../....../.../.../... w 9 9 0"

	// White can close a7-d7-g7 with g4-g7, and Black's a1-d1-g1 is a mill.
	sliding = "WW./.W./..B/.....W/.../B../BBB w 0 0 0"
)

func settings(opponent session.Opponent, side session.Side) session.Settings {
	return session.Settings{Opponent: opponent, Flying: true, Side: side}
}

// seated returns a table on which the player has White, after the given moves.
func seated(tb testing.TB, opponent session.Opponent, position, moves string) *session.Table {
	tb.Helper()
	start, err := morris.DefaultRules().ParsePosition(position)
	if err != nil {
		tb.Fatal(err)
	}
	table := &session.Table{}
	if err := table.Resume(settings(opponent, session.AlwaysWhite), morris.NewGame(start)); err != nil {
		tb.Fatal(err)
	}
	playAll(tb, table, moves)
	return table
}

// playAll plays moves for people and for the computer. A lone "xd6" is a capture.
func playAll(tb testing.TB, table *session.Table, moves string) {
	tb.Helper()
	for text := range strings.FieldsSeq(moves) {
		if table.View().Prompt == session.PromptWait {
			if err := table.Answer(parse(tb, table, text)); err != nil {
				tb.Fatal(err)
			}
		} else if refusal := try(tb, table, text); refusal != session.Accepted {
			tb.Fatalf("%s: refused as %s", text, refusal)
		}
	}
}

func try(tb testing.TB, table *session.Table, text string) session.Refusal {
	tb.Helper()
	step, take, takes := strings.Cut(text, "x")
	if step != "" {
		m := parse(tb, table, step)
		if refusal := table.Step(m.From, m.To); refusal != session.Accepted || !takes {
			return refusal
		}
	}
	return table.Take(parse(tb, table, take).To)
}

func parse(tb testing.TB, table *session.Table, text string) morris.Move {
	tb.Helper()
	m, err := table.Settings().Variant.ParseMove(text)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func wantMoves(t *testing.T, table *session.Table, want string) {
	t.Helper()
	if got := strings.Join(table.View().Moves, " "); got != want {
		t.Errorf("the moves are %q, want %q", got, want)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	for _, c := range []struct {
		position, moves, attempt string
		want                     session.Refusal
	}{
		{empty, "d6", "d2", session.NotYourTurn},
		{empty, "d6 d2", "d2", session.Occupied},
		{empty, "d6 d2", "d6-d5", session.MustPlace},
		{empty, "d6 d2", "xd2", session.NoMill},
		{sliding, "", "d5", session.PickFirst},
		{sliding, "", "a1", session.NotYours},
		{sliding, "", "a1-a4", session.NotYours},
		{sliding, "", "a7-d2", session.NotLinked},
		{sliding, "", "g4-g1", session.Occupied},
		{sliding, "g4-g7", "a7-a4", session.MustTake},
		{sliding, "g4-g7", "xa7", session.NotOpposing},
		{sliding, "g4-g7", "xd5", session.NotOpposing},
		{sliding, "g4-g7", "xa1", session.Protected},
		{"WW./.W./.../B....W/.../B../BBB w 0 0 0", "", "a7", session.Stuck},
		{"WW./.W./.../.....W/.../B../BB. w 0 0 0", "g4-g7xa1", "d6-d5", session.GameOver},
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
		opponent      session.Opponent
		moves, undone string
	}{
		{"with the computer's answer", "easy", "a7 a1 d7 d1", "a7 a1"},
		{"while the computer thinks", "easy", "a7 a1 d7", "a7 a1"},
		{"with its capture", "easy", "a7 a1 d7 d1 g7xa1 a1", "a7 a1 d7 d1"},
		{"one move with two players", session.TwoPlayers, "a7 a1 d7 d1", "a7 a1 d7"},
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
	table := &session.Table{}
	if err := table.Start(settings("easy", session.AlwaysBlack)); err != nil {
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
	table := &session.Table{}
	for i, c := range []struct {
		settings session.Settings // zero for Restart
		want     morris.Color
	}{
		{settings("easy", session.Alternate), morris.White},
		{session.Settings{}, morris.Black},
		{settings("hard", session.Alternate), morris.White},
		{settings(session.TwoPlayers, session.AlwaysBlack), morris.Black}, // not counted
		{settings("easy", session.Alternate), morris.Black},
		{settings("easy", session.AlwaysBlack), morris.Black},
		{session.Settings{}, morris.Black},
	} {
		if c.settings == (session.Settings{}) {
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
	for _, s := range []session.Settings{settings("grandmaster", session.Alternate), settings("easy", "red")} {
		if err := table.Start(s); err == nil {
			t.Errorf("%+v was accepted", s)
		}
	}
	wantMoves(t, table, "a7")
}

func TestResignationAndAgreementCanBeUndone(t *testing.T) {
	table := seated(t, "easy", empty, "a7")
	table.Resign()
	if v := table.View(); v.Result != "0-1" || v.End.Reason != session.ByResignation {
		t.Errorf("after resigning: %s, %+v", v.Result, v.End)
	}
	table.Undo()
	table.AgreeDraw()
	if v := table.View(); v.Result != "1/2-1/2" || v.End.Reason != session.ByAgreement {
		t.Errorf("after agreeing: %s, %+v", v.Result, v.End)
	}
	wantMoves(t, table, "a7")
}
