package session_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func TestColoursAlternate(t *testing.T) {
	recent := &session.RecentGames{}
	for i, c := range []struct {
		opponent session.Seat // zero for Restart
		side     session.Side
		want     session.Seats
	}{
		{easy, session.Alternate, session.Seats{here, easy}},
		{want: session.Seats{easy, here}},
		{faraway, session.Alternate, session.Seats{here, faraway}},
		{here, session.AlwaysBlack, session.Seats{here, here}}, // not counted
		{want: session.Seats{here, here}},
		{easy, session.Alternate, session.Seats{easy, here}},
		{easy, session.AlwaysBlack, session.Seats{easy, here}},
		{want: session.Seats{easy, here}},
	} {
		if c.opponent == (session.Seat{}) {
			restart(recent)
		} else {
			recent.Start("new", standard, c.opponent, c.side)
		}
		if got := recent.Current().Seats(); got != c.want {
			t.Errorf("game %d: the seats are %v, want %v", i+1, got, c.want)
		}
	}
}

func TestRestoreLosesNeitherGame(t *testing.T) {
	recent := seated(t, easy, empty, "a7 a1")
	restart(recent)
	restart(recent)
	playAll(t, recent.Current(), "d6")
	recent.Restore()
	wantMoves(t, recent.Current(), "a7 a1")
	recent.Restore()
	wantMoves(t, recent.Current(), "d6")
}

func TestAGameTakenBackToItsStartComesBackWhole(t *testing.T) {
	recent := seated(t, easy, empty, "a7 a1 d7 d1")
	for do(recent.Current(), morris.White, session.Undo) == session.Accepted {
		continue
	}
	restart(recent)
	recent.Restore()
	wantMoves(t, recent.Current(), "a7 a1 d7 d1")
}

func TestOnlyAnUndoThatIsDoneCountsAsHelp(t *testing.T) {
	saved := seated(t, here, empty, "").Current()
	do(saved, morris.White, session.Undo)
	if playAll(t, saved, "a7 a1"); saved.Helped {
		t.Error("a refused Undo counts as help")
	}
	do(saved, morris.White, session.Undo)
	if do(saved, morris.White, session.Redo); !saved.Helped {
		t.Error("an Undo does not count as help once it is redone")
	}
}

func TestPracticeIsACopy(t *testing.T) {
	game, recent := seated(t, here, empty, "a7").Current().Game(), &session.RecentGames{}
	recent.Practise("copy", game, session.Seats{easy, here})
	playAll(t, recent.Current(), "a1")
	if !recent.Current().Practice || game.Len() != 1 {
		t.Errorf("the game is %+v, and the original has %d moves", recent.Current(), game.Len())
	}
	if restart(recent); recent.Current().Practice {
		t.Error("the next game is practice too")
	}
}

func TestReopeningPrefersTheRecentCopy(t *testing.T) {
	recent, stale := seated(t, here, empty, "a7 a1"), seated(t, here, empty, "a7").Current()
	recent.Reopen(stale)
	wantMoves(t, recent.Current(), "a7 a1")
	restart(recent)
	playAll(t, recent.Current(), "d6")
	recent.Reopen(stale)
	wantMoves(t, recent.Current(), "a7 a1")
	wantMoves(t, recent.Games()[1], "d6")
}

func TestASeriousGameAllowsUndoOnlyAfterItsEnd(t *testing.T) {
	recent := &session.RecentGames{}
	recent.Start("new", morris.DefaultRules(), here, session.Alternate)
	saved := recent.Current()
	saved.Serious = true
	saved.Apply(morris.White, session.Action{Verb: session.Play, Move: saved.Position().Moves()[0]})
	undo := session.Action{Verb: session.Undo}
	if refusal := saved.Apply(morris.White, undo); refusal != session.NotAllowed || saved.Helped || saved.Game().Len() != 1 {
		t.Errorf("Undo gives %q and\n%s", refusal, recent.Save())
	}
	saved.Apply(morris.White, session.Action{Verb: session.Resign})
	if refusal := saved.Apply(morris.White, undo); refusal != session.Accepted || !saved.Helped || saved.Serious {
		t.Errorf("after the end, Undo gives %q and\n%s", refusal, recent.Save())
	}
}
