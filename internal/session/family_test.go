package session_test

import (
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func seatedUnder(t *testing.T, rules, position, moves string) *session.SavedGame {
	t.Helper()
	r, err := morris.ParseRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	start, err := r.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	saved := &session.SavedGame{Session: session.New(morris.NewGame(start), session.Seats{here, here})}
	playAll(t, saved, moves)
	return saved
}

const (
	laskerStart = ".../.../.../....../.../.../... w 10 10 0"
	toAndFro    = "d6-d5 b2-b4 d5-d6 b4-b2 "
)

func TestPromptsAndNewsOfTheOtherGames(t *testing.T) {
	for _, c := range []struct {
		rules, position, moves string
		prompt                 session.Prompt
		news                   session.News
	}{
		{"lasker-fly-50", laskerStart, "d6", session.PromptPlace, session.NoNews},
		{"lasker-fly-50", laskerStart, "d6 f4", session.PromptPlaceOrSlide, session.NoNews},
		{"lasker-fly-50", "WW./.../.../....../.B./B../BB. w 1 0 0", "", session.PromptPlaceOrFly, session.NoNews},
		{"nine-fly-50-takefrommills", empty, "a7 b6 d7 d6 g1 f6xg1 g7", session.PromptTake, session.ClosedMill},
		{"nine-fly-50-takefrommills", sliding, "g4-g7xd1", session.PromptSlide, session.TookByRule},
		{"nine-fly-50-repetition", sliding, toAndFro, session.PromptSlide, session.Repeated},
		{"nine-fly-50", sliding, toAndFro, session.PromptSlide, session.NoNews},
	} {
		if v := seatedUnder(t, c.rules, c.position, c.moves).View(); v.Prompt != c.prompt || v.News != c.news {
			t.Errorf("%s, after %q: %q and %q, want %q and %q", c.rules, c.moves, v.Prompt, v.News, c.prompt, c.news)
		}
	}
}

func TestRefusalsOfTheOtherGames(t *testing.T) {
	for _, c := range []struct {
		rules, position, move string
		want                  session.Refusal
	}{
		{"morabaraba-fly-50", "W.W/WWW/.../..B.../.BB/B.B/... w 0 0 1 d6-d7", "d6-d7", session.Barred},
		{"morabaraba-fly-50", "W.W/WWW/.B./..B.../.BB/B.B/... w 0 0 1 d6-d7", "d6", session.Barred},
		{"lasker-fly-50", "WB./.../.../B...W./.../.../... w 8 8 0", "a7", session.Stuck},
		{"lasker-fly-50", "WB./.../.../B...W./.../.../... w 8 8 0", "d7", session.Occupied},
	} {
		if got := playPart(t, seatedUnder(t, c.rules, c.position, ""), morris.White, c.move); got != c.want {
			t.Errorf("%s in %s: %q, want %q", c.move, c.position, got, c.want)
		}
	}
}

func TestDrawsOfTheOtherGames(t *testing.T) {
	for want, saved := range map[session.Reason]*session.SavedGame{
		session.ByFullBoard:  seatedUnder(t, "twelve-fly-50", "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 0 1 0", "d1"),
		session.ByRepetition: seatedUnder(t, "nine-fly-50-repetition", sliding, strings.Repeat(toAndFro, 2)),
		session.ByDrawLimit:  seatedUnder(t, "morabaraba-fly-0", "WW./.W./.../....../.B./B../BB. w 0 0 19", "d6-d5"),
	} {
		if end := saved.View().End; end == nil || end.Reason != want || end.Winner != nil {
			t.Errorf("got %+v, want a draw by %s", end, want)
		}
	}
	if got := seatedUnder(t, "morabaraba-fly-50", "WW./.W./.../....../.B./B../BB. w 0 0 14", "").View().DrawIn; got != 6 {
		t.Errorf("with three cows the countdown is at %d", got)
	}
}
