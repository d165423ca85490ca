package session_test

import (
	"fmt"
	"reflect"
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

var (
	easy     = session.Seat{Kind: session.Computer, Computer: "easy"}
	here     = session.Seat{Kind: session.Here}
	faraway  = session.Seat{Kind: session.Elsewhere}
	standard = morris.DefaultRules()
)

// seated returns a game in which the player has White, after the given moves.
func seated(tb testing.TB, opponent session.Seat, position, moves string) *session.RecentGames {
	tb.Helper()
	start, err := standard.ParsePosition(position)
	if err != nil {
		tb.Fatal(err)
	}
	recent := &session.RecentGames{}
	recent.Put(&session.SavedGame{Session: session.New(morris.NewGame(start), session.Seats{here, opponent}), ID: "first", Side: session.AlwaysWhite})
	playAll(tb, recent.Current(), moves)
	return recent
}

// restart begins a game like the one in progress, as the page does.
func restart(recent *session.RecentGames) {
	saved := recent.Current()
	recent.Start("again", saved.Game().Rules(), saved.Seats().Opponent(), saved.Side)
}

// playAll has each side play its moves. A lone "xd6" is a capture.
func playAll(tb testing.TB, s *session.SavedGame, moves string) {
	tb.Helper()
	for text := range strings.FieldsSeq(moves) {
		if refusal := playPart(tb, s, s.Position().Turn(), text); refusal != session.Accepted {
			tb.Fatalf("%s: refused as %s", text, refusal)
		}
	}
}

func playPart(tb testing.TB, s *session.SavedGame, who morris.Color, text string) session.Refusal {
	tb.Helper()
	m, err := s.Game().Rules().Variant.ParseMove(strings.TrimPrefix(text, "x"))
	if err != nil {
		tb.Fatal(err)
	}
	if text[0] == 'x' {
		m = morris.Move{Take: m.To}
	}
	return s.Apply(who, session.Action{Verb: session.Play, Move: m})
}

func do(s *session.SavedGame, who morris.Color, verb session.Verb) session.Refusal {
	return s.Apply(who, session.Action{Verb: verb})
}

func wantMoves(t *testing.T, s *session.SavedGame, want string) {
	t.Helper()
	if got := fmt.Sprint(s.Game().Moves()); got != "["+want+"]" {
		t.Errorf("the moves are %s, want %s", got, want)
	}
}

// wantEqual asks for a diff only when there is one, since cmp is slow in a long loop.
func wantEqual[T any](t *testing.T, want, got T) {
	t.Helper()
	if !reflect.DeepEqual(want, got) {
		t.Fatal(cmp.Diff(want, got))
	}
}
