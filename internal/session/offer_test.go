package session_test

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/session"
)

// apart returns a game as its referee has it.
func apart(t *testing.T, moves string) *session.SavedGame {
	t.Helper()
	s := &session.SavedGame{Session: session.New(morris.NewGame(standard.Start()), session.Seats{faraway, faraway})}
	playAll(t, s, moves)
	return s
}

func TestATakebackReturnsToTheAskersLastMove(t *testing.T) {
	for _, c := range []struct {
		moves string
		asker morris.Color
		want  string
	}{
		{"a7", morris.White, ""},
		{"a7 a1", morris.White, ""},
		{"a7 a1 d7", morris.Black, "a7"},
		{"a7 a1 d7 d1 g7", morris.White, "a7 a1 d7 d1"}, // only the step
		{"a7 a1 d7 d1 g7", morris.Black, "a7 a1 d7"},
		{"a7 a1 d7 d1 g7xa1", morris.White, "a7 a1 d7 d1"},
	} {
		s := apart(t, c.moves)
		do(s, c.asker, session.OfferTakeback)
		if own := do(s, c.asker, session.Accept); own != session.NotAllowed {
			t.Errorf("%s: accepting one's own offer gives %q", c.moves, own)
		}
		do(s, c.asker.Opponent(), session.Accept)
		if diff := cmp.Diff(apart(t, c.want).State(), s.State()); diff != "" {
			t.Errorf("%s, asked by %s: %s", c.moves, c.asker, diff)
		}
	}
	if got := do(apart(t, "a7"), morris.Black, session.OfferTakeback); got != session.NotAllowed {
		t.Errorf("before one's first move: got %q", got)
	}
}

func TestADeclinedSideWaitsForAMove(t *testing.T) {
	s := apart(t, "a7")
	do(s, morris.White, session.OfferDraw)
	if swapped := do(s, morris.White, session.OfferTakeback); swapped != session.NotAllowed {
		t.Errorf("changing an offer that may be being accepted gives %q", swapped)
	}
	do(s, morris.Black, session.Decline)
	if again, late := do(s, morris.White, session.OfferDraw), do(s, morris.Black, session.Accept); again != session.NotAllowed || late != session.NotAllowed {
		t.Errorf("offering again gives %q, and accepting after all %q", again, late)
	}
	playAll(t, s, "a1")
	do(s, morris.White, session.OfferDraw)
	if do(s, morris.Black, session.Accept); s.Result() != morris.Draw {
		t.Errorf("the result is %s", s.Result())
	}
}

func TestARematchNeedsAnEndAndBothSides(t *testing.T) {
	for _, answer := range []session.Verb{session.Accept, session.OfferRematch} {
		s := apart(t, "a7")
		early := do(s, morris.White, session.OfferRematch)
		do(s, morris.White, session.OfferDraw)
		do(s, morris.Black, session.Resign)
		lapsed := do(s, morris.Black, session.Accept)
		do(s, morris.White, session.OfferRematch)
		if do(s, morris.White, session.OfferRematch); early != session.NotAllowed || lapsed != session.NotAllowed || s.RematchAgreed() {
			t.Errorf("too early %q, a lapsed offer %q, agreed alone %t", early, lapsed, s.RematchAgreed())
		}
		do(s, morris.Black, answer)
		if do(s, morris.White, session.Decline); !s.RematchAgreed() || s.Result() != morris.WhiteWins {
			t.Errorf("after %s: %+v", answer, s.State())
		}
	}
}

func TestAStateHoldsTheWholeGame(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	verbs := session.Play.Values()
	for range 20 {
		s := apart(t, "")
		setClock(t, s, &session.Clock{Control: "9+1", White: 9000, Black: 9000})
		for range 300 {
			moves := s.Position().Moves()
			action := session.Action{Verb: verbs[random.IntN(len(verbs))]}
			if len(moves) > 0 && (random.IntN(3) > 0 || action.Verb == session.Resign) {
				m := moves[random.IntN(len(moves))]
				action = session.Action{Verb: session.Play, Move: []morris.Move{m, {From: m.From, To: m.To}, {Take: m.Take}}[random.IntN(3)]}
			}
			s.Spend(random.IntN(300))
			s.Apply(morris.Color(random.IntN(2)), action)
			again, err := session.Resume(s.State(), s.Seats())
			if err != nil {
				t.Fatalf("%v in %+v", err, s.State())
			}
			wantEqual(t, s.View(), again.View())
			wantEqual(t, s.State(), again.State())
		}
	}
}
