package session_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func fixture(tb testing.TB, version string) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/save-" + version + ".txt")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// The fixtures hold the same two games.
func TestEveryVersionLoads(t *testing.T) {
	for _, save := range []string{fixture(t, "1"), fixture(t, "2"), fixture(t, "3"), fixture(t, "4"), strings.ReplaceAll(fixture(t, "1"), "\n", "\r\n")} {
		recent, err := session.Load(save)
		if err != nil {
			t.Fatal(err)
		}
		games := recent.Games()
		if strings.HasPrefix(save, "morris-save 1") { // It has no names or marks.
			games[0].ID, games[1].ID, games[1].Helped = "k3x9-1f", "k3w2-8c", true
		}
		if save != fixture(t, "3") && save != fixture(t, "4") {
			setClock(t, games[0], &session.Clock{Control: "300+3", White: 291250, Black: 287004})
		}
		if games[0].Serious != (save == fixture(t, "4")) {
			t.Errorf("serious is %t in\n%s", games[0].Serious, save)
		}
		games[0].Serious = true
		if got := recent.Save(); got != fixture(t, "4") {
			t.Errorf("it is saved again as\n%s", got)
		}
		if v := recent.Current().View(); *v.You != morris.Black || v.Prompt != session.PromptTake || v.Seats.White.Computer != "medium" {
			t.Errorf("the game is %+v", v)
		}
		recent.Restore()
		do(recent.Current(), morris.White, session.Redo)
		wantMoves(t, recent.Current(), "a5 b4 c5 c4 e5xb4 b4")
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range []struct{ version, old, new, want string }{
		{"1", "morris-save", "{}", `line 1: want "morris-save"`},
		{"1", " medium", "", `line 4: "computer " is no seat`},
		{"1", "w 9 9 0", "w 9 8 0", "line 8: bad position"},
		{"1", "you black", "you white", "line 11: no player's capture is due after f6"},
		{"2", "nine-fly-50", "nine-fly", "line 4: bad rules"},
		{"2", "nine-fly-50", "six-fly-50", "line 8: the start is not a position of six"},
		{"2", "black here", "black there", `line 6: "there " is no seat`},
		{"2", "d6 g1", "d6 d6", "line 9: illegal move d6"},
		{"2", "pending f6", "pending f4", "line 11: no player's capture is due after f4"},
		{"2", "offer none", "offer both", `line 13: offer is "both"`},
		{"2", "b4 a1", "b4 g7", "line 23: bad move"},
		{"3", " 287004", "", "line 16: want a time control and two times"},
		{"3", "287004", "soon", "line 16: strconv.Atoi"},
		{"3", "287004", "-1", "line 16: bad clock"},
		{"3", "300+3", "300", "line 16: bad time control"},
		{"2", "\nend\n", "\nend\nmore", "text follows the end"},
		{"2", "\nend\n", strings.Repeat(" ", session.MaxSave), "longer than"},
	} {
		_, err := session.Load(strings.Replace(fixture(t, c.version), c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.20q for %q: got %v, want %q", c.new, c.old, err, c.want)
		}
	}
	if _, err := session.Load("morris-save 5\n"); !errors.Is(err, session.ErrNewerSave) {
		t.Errorf("version 5: got %v", err)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for _, version := range []string{"1", "2", "3", "4"} {
		save := strings.TrimSpace(fixture(t, version))
		for n := range len(save) {
			if _, err := session.Load(save[:n]); err == nil {
				t.Errorf("version %s: the first %d bytes were accepted", version, n)
			}
		}
	}
}

func TestASaveHoldsEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, opponent := range []session.Seat{easy, here, faraway} {
		recent := &session.RecentGames{}
		recent.Start("new", morris.Rules{Variant: morris.Six, DrawLimit: 20}, opponent, session.Alternate)
		for range 2000 {
			if recent.Current().Clock() == nil {
				setClock(t, recent.Current(), &session.Clock{Control: "5+1", White: 5000, Black: 5000})
			}
			// The copy must go on as the original does.
			again, seed := wantRoundTrip(t, recent), random.Uint64()
			actAtRandom(recent, rand.New(rand.NewPCG(seed, 0)))
			actAtRandom(again, rand.New(rand.NewPCG(seed, 0)))
			wantEqual(t, recent.Save(), again.Save())
		}
	}
}

func actAtRandom(recent *session.RecentGames, random *rand.Rand) {
	s, anyone := recent.Current(), morris.Color(random.IntN(2))
	moves := slices.DeleteFunc(s.Position().Moves(), func(m morris.Move) bool { return !s.Allows(m) })
	switch roll := random.IntN(200); {
	case roll < 2:
		[]func(*session.RecentGames){restart, (*session.RecentGames).Restore}[roll](recent)
	case roll < 3:
		do(s, anyone, session.Resign)
	case roll < 15:
		do(s, anyone, session.OfferDraw)
	case roll < 30:
		do(s, anyone, session.Redo)
	case roll < 35:
		s.Spend(random.IntN(20_000))
	case roll < 50 || s.Over():
		do(s, anyone, session.Undo)
	default:
		m := moves[random.IntN(len(moves))]
		part := []morris.Move{m, {From: m.From, To: m.To}, {Take: m.Take}}[roll%3]
		s.Apply(s.Position().Turn(), session.Action{Verb: session.Play, Move: part})
	}
}

func wantRoundTrip(t *testing.T, recent *session.RecentGames) *session.RecentGames {
	t.Helper()
	again, err := session.Load(recent.Save())
	if err != nil {
		t.Fatalf("%v in\n%s", err, recent.Save())
	}
	wantEqual(t, recent.Current().View(), again.Current().View())
	return again
}

func FuzzLoad(f *testing.F) {
	f.Add(fixture(f, "1"), uint64(1))
	f.Add(fixture(f, "2"), uint64(2))
	f.Add(fixture(f, "3"), uint64(4))
	f.Add(fixture(f, "4"), uint64(5))
	f.Add(seated(f, easy, sliding, "g4-g7xe5 b2-b4").Save(), uint64(3))
	f.Fuzz(func(t *testing.T, save string, seed uint64) {
		recent, err := session.Load(save)
		if err != nil {
			return
		}
		for random, n := rand.New(rand.NewPCG(seed, 0)), 0; n < 20; n++ {
			actAtRandom(wantRoundTrip(t, recent), random)
			actAtRandom(recent, random)
		}
	})
}
