package session_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/session"
)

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
		{sliding, "", "g4-g7xa1", session.Protected},
		{sliding, "", "g4-g7xd6", session.NotOpposing},
		{sliding, "", "g4-f4xb2", session.NoMill},
		{sliding, "", "d6-g7xb2", session.NotLinked},
		{sliding, "g4-g7", "g4-g7xb2", session.MustTake},
		{sliding, "g4-g7", "a7-a4", session.MustTake},
		{sliding, "g4-g7", "xa7", session.NotOpposing},
		{sliding, "g4-g7", "xd5", session.NotOpposing},
		{sliding, "g4-g7", "xa1", session.Protected},
		{"WW./.W./.../B....W/.../B../BBB w 0 0 0", "", "a7", session.Stuck},
		{"WW./.W./.../.....W/.../B../BB. w 0 0 0", "g4-g7xa1", "d6-d5", session.GameOver},
	} {
		recent := seated(t, easy, c.position, c.moves)
		before := recent.Save()
		if got := playPart(t, recent.Current(), morris.White, c.attempt); got != c.want || recent.Save() != before {
			t.Errorf("%s after %q: got %q and\n%s\nwant %q and no change", c.attempt, c.moves, got, recent.Save(), c.want)
		}
	}
}

func TestUndoAndRedo(t *testing.T) {
	for _, c := range []struct {
		name          string
		opponent      session.Seat
		moves, undone string
	}{
		{"with the computer's answer", easy, "a7 a1 d7 d1", "a7 a1"},
		{"while the computer thinks", easy, "a7 a1 d7", "a7 a1"},
		{"with its capture", easy, "a7 a1 d7 d1 g7xa1 a1", "a7 a1 d7 d1"},
		{"one move with two players", here, "a7 a1 d7 d1", "a7 a1 d7"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := seated(t, c.opponent, empty, c.moves).Current()
			do(s, morris.White, session.Undo)
			wantMoves(t, s, c.undone)
			if got := fmt.Sprint(s.Line().Moves()); got != "["+c.moves+"]" {
				t.Errorf("the line is %s", got)
			}
			do(s, morris.White, session.Redo)
			wantMoves(t, s, c.moves)
			do(s, morris.White, session.Undo)
			playAll(t, s, "c3")
			if s.View().CanRedo {
				t.Error("another move has left something to redo")
			}
		})
	}
}

func TestAMoveIsTheSameWholeOrInParts(t *testing.T) {
	if whole, parts := seated(t, here, sliding, "g4-g7xb2").Save(), seated(t, here, sliding, "g4-g7 xb2").Save(); whole != parts {
		t.Error(cmp.Diff(whole, parts))
	}
}

func TestUndoTakesBackOnlyAPendingMill(t *testing.T) {
	s := seated(t, easy, empty, "a7 a1 d7 d1").Current()
	before := s.View()
	playAll(t, s, "g7")
	do(s, morris.White, session.Undo)
	if diff := cmp.Diff(before, s.View()); diff != "" {
		t.Error(diff)
	}
}

func TestTheComputersFirstMoveStays(t *testing.T) {
	s := &session.SavedGame{Session: session.New(morris.NewGame(standard.Start()), session.Seats{easy, here})}
	playAll(t, s, "d6 d2 f4")
	if first, second := do(s, morris.Black, session.Undo), do(s, morris.Black, session.Undo); first != session.Accepted || second != session.NotAllowed {
		t.Errorf("got %q and then %q", first, second)
	}
	wantMoves(t, s, "d6")
}

func TestWhatEachSeatMayDo(t *testing.T) {
	for _, c := range []struct {
		seats              session.Seats
		undo, stepIntoMill session.Refusal // by White
		prompt             session.Prompt
	}{
		{session.Seats{here, here}, session.Accepted, session.Accepted, session.PromptPlace},
		{session.Seats{here, easy}, session.Accepted, session.Accepted, session.PromptPlace},
		{session.Seats{here, faraway}, session.NotAllowed, session.Accepted, session.PromptPlace},
		{session.Seats{easy, here}, session.NotAllowed, session.NotOpposing, session.PromptWait},
		{session.Seats{easy, easy}, session.NotAllowed, session.NotOpposing, session.PromptWait},
		{session.Seats{faraway, faraway}, session.NotAllowed, session.Accepted, session.PromptWait},
	} {
		s := &session.SavedGame{Session: session.New(seated(t, here, empty, "a7 a1 d7 d1").Current().Game(), c.seats)}
		prompt, outOfTurn := s.View().Prompt, playPart(t, s, morris.Black, "g1xa7")
		step := playPart(t, s, morris.White, "g7")
		if undo := do(s, morris.White, session.Undo); prompt != c.prompt || outOfTurn != session.NotYourTurn || step != c.stepIntoMill || undo != c.undo {
			t.Errorf("%v: prompt %q, out of turn %q, step %q, undo %q", c.seats, prompt, outOfTurn, step, undo)
		}
	}
}

func TestEitherSideResignsAtAnyTimeAndUndoTakesItBack(t *testing.T) {
	s := seated(t, easy, empty, "a7").Current()
	for _, who := range []morris.Color{morris.White, morris.Black} {
		do(s, who, session.Resign)
		if s.Result() != morris.WinFor(who.Opponent()) || s.View().End.Reason != session.ByResignation || do(s, who.Opponent(), session.Resign) != session.GameOver {
			t.Errorf("after %s resigns: %s, %+v", who, s.Result(), s.View().End)
		}
		do(s, morris.White, session.Undo)
	}
	wantMoves(t, s, "a7")
}

func TestADrawNeedsAnOfferFromEachSide(t *testing.T) {
	s := seated(t, faraway, empty, "").Current()
	do(s, morris.White, session.OfferDraw)
	do(s, morris.White, session.OfferDraw)
	playAll(t, s, "a7")
	if do(s, morris.Black, session.OfferDraw); s.Over() {
		t.Fatal("an offer has outlived a move")
	}
	if do(s, morris.White, session.OfferDraw); s.Result() != morris.Draw || s.View().End.Reason != session.ByAgreement {
		t.Errorf("after both offers: %s, %+v", s.Result(), s.View().End)
	}
}
