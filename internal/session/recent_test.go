package session_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func TestColoursAlternate(t *testing.T) {
	shelf := &session.Shelf{}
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
			restart(shelf)
		} else {
			shelf.Start("new", standard, c.opponent, c.side)
		}
		if got := shelf.Current().Seats(); got != c.want {
			t.Errorf("game %d: the seats are %v, want %v", i+1, got, c.want)
		}
	}
}

func TestRestoreLosesNeitherGame(t *testing.T) {
	shelf := seated(t, easy, empty, "a7 a1")
	restart(shelf)
	restart(shelf)
	playAll(t, shelf.Current(), "d6")
	shelf.Restore()
	wantMoves(t, shelf.Current(), "a7 a1")
	shelf.Restore()
	wantMoves(t, shelf.Current(), "d6")
}

func TestAGameTakenBackToItsStartComesBackWhole(t *testing.T) {
	shelf := seated(t, easy, empty, "a7 a1 d7 d1")
	for do(shelf.Current(), morris.White, session.Undo) == session.Accepted {
		continue
	}
	restart(shelf)
	shelf.Restore()
	wantMoves(t, shelf.Current(), "a7 a1 d7 d1")
}

func TestOnlyAnUndoThatIsDoneCountsAsHelp(t *testing.T) {
	k := seated(t, here, empty, "").Current()
	do(k, morris.White, session.Undo)
	if playAll(t, k, "a7 a1"); k.Helped {
		t.Error("a refused Undo counts as help")
	}
	do(k, morris.White, session.Undo)
	if do(k, morris.White, session.Redo); !k.Helped {
		t.Error("an Undo does not count as help once it is redone")
	}
}

func TestPracticeIsACopy(t *testing.T) {
	game, shelf := seated(t, here, empty, "a7").Current().Game(), &session.Shelf{}
	shelf.Practise("copy", game, session.Seats{easy, here})
	playAll(t, shelf.Current(), "a1")
	if !shelf.Current().Practice || game.Len() != 1 {
		t.Errorf("the game is %+v, and the original has %d moves", shelf.Current(), game.Len())
	}
	if restart(shelf); shelf.Current().Practice {
		t.Error("the next game is practice too")
	}
}

func TestReopeningPrefersTheShelfsCopy(t *testing.T) {
	shelf, stale := seated(t, here, empty, "a7 a1"), seated(t, here, empty, "a7").Current()
	shelf.Reopen(stale)
	wantMoves(t, shelf.Current(), "a7 a1")
	restart(shelf)
	playAll(t, shelf.Current(), "d6")
	shelf.Reopen(stale)
	wantMoves(t, shelf.Current(), "a7 a1")
	wantMoves(t, shelf.Games()[1], "d6")
}

func TestASeriousGameAllowsUndoOnlyAfterItsEnd(t *testing.T) {
	shelf := &session.Shelf{}
	shelf.Start("new", morris.DefaultRules(), here, session.Alternate)
	k := shelf.Current()
	k.Serious = true
	k.Apply(morris.White, session.Action{Verb: session.Play, Move: k.Position().Moves()[0]})
	undo := session.Action{Verb: session.Undo}
	if refusal := k.Apply(morris.White, undo); refusal != session.NotAllowed || k.Helped || k.Game().Len() != 1 {
		t.Errorf("Undo gives %q and\n%s", refusal, shelf.Save())
	}
	k.Apply(morris.White, session.Action{Verb: session.Resign})
	if refusal := k.Apply(morris.White, undo); refusal != session.Accepted || !k.Helped || k.Serious {
		t.Errorf("after the end, Undo gives %q and\n%s", refusal, shelf.Save())
	}
}
