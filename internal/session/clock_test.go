package session_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func setClock(tb testing.TB, s *session.SavedGame, c *session.Clock) {
	tb.Helper()
	if err := s.SetClock(c); err != nil {
		tb.Fatal(err)
	}
}

// timed returns a game with a minute for each side, and two seconds for each move.
func timed(t *testing.T, opponent session.Seat) *session.SavedGame {
	t.Helper()
	clock, err := session.NewClock("60+2")
	if err != nil {
		t.Fatal(err)
	}
	s := seated(t, opponent, empty, "").Current()
	setClock(t, s, clock)
	return s
}

func TestTheClockChargesTheMoverFromTheThirdMove(t *testing.T) {
	s := timed(t, here)
	for _, c := range []struct {
		move                string
		spent, white, black int
	}{
		{"a7", 90_000, 60_000, 60_000},
		{"a1", 90_000, 60_000, 60_000},
		{"d7", 5000, 57_000, 60_000},
		{"d1", -5000, 57_000, 62_000},
		{"g7", 1000, 56_000, 62_000}, // The increment waits for the capture.
		{"xa1", 1000, 57_000, 62_000},
	} {
		s.Spend(c.spent)
		playAll(t, s, c.move)
		if got := *s.Clock(); got.White != c.white || got.Black != c.black {
			t.Errorf("after %s: %+v, want %d and %d", c.move, got, c.white, c.black)
		}
	}
}

func TestALossOnTimeAndItsUndo(t *testing.T) {
	s := timed(t, easy)
	playAll(t, s, "a7 a1")
	if s.Spend(59_999); s.Over() {
		t.Fatal("the game is lost with a millisecond left")
	}
	s.Spend(500)
	if v := s.View(); s.Result() != morris.BlackWins || v.End.Reason != session.ByTime || v.Ticking || v.Clock.White != 0 {
		t.Errorf("with no time left: %s, %+v", s.Result(), v)
	}
	if do(s, morris.White, session.Undo); s.Over() || s.Clock() != nil || !s.Helped {
		t.Errorf("after Undo: %+v", s.View())
	}
	wantMoves(t, s, "a7 a1")
}

func TestATimeControlHasOneSpellingAndLimits(t *testing.T) {
	for control, good := range map[string]bool{
		"1+0": true, "10800+180": true,
		"0+5": false, "10801+0": false, "60+181": false, "60": false, "60+-1": false, "060+0": false, "+60+0": false, "1.5+0": false,
	} {
		if _, err := session.NewClock(control); (err == nil) != good {
			t.Errorf("%s: got %v", control, err)
		}
	}
}
