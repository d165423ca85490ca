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
			shelf.Restart()
		} else {
			shelf.Start(standard, c.opponent, c.side)
		}
		if got := shelf.Current().Seats(); got != c.want {
			t.Errorf("game %d: the seats are %v, want %v", i+1, got, c.want)
		}
	}
}

func TestRestoreLosesNeitherGame(t *testing.T) {
	shelf := seated(t, easy, empty, "a7 a1")
	shelf.Restart()
	shelf.Restart()
	playAll(t, shelf.Current(), "d6")
	shelf.Restore()
	wantMoves(t, shelf.Current(), "a7 a1")
	shelf.Restore()
	wantMoves(t, shelf.Current(), "d6")
}

func TestAResumedGameIsACopyWithThePlayerToMove(t *testing.T) {
	game, shelf := seated(t, here, empty, "a7").Current().Game(), &session.Shelf{}
	shelf.Resume(game, easy, session.Alternate)
	playAll(t, shelf.Current(), "a1")
	if you, _ := shelf.Current().Seats().You(); you != morris.Black || game.Len() != 1 {
		t.Errorf("the player is %s, and the original has %d moves", you, game.Len())
	}
}
