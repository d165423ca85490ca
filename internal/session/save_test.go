package session_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/session"
)

func fixture(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/save-1.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestVersion1StillLoads(t *testing.T) {
	for _, save := range []string{fixture(t), strings.ReplaceAll(fixture(t), "\n", "\r\n")} {
		table, err := session.Load(save)
		if err != nil {
			t.Fatal(err)
		}
		if got := table.Save(); got != fixture(t) {
			t.Errorf("it is saved again as\n%s", got)
		}
		if v := table.View(); v.You != morris.Black || v.Prompt != session.PromptTake || v.Settings.Opponent != "medium" {
			t.Errorf("the game is %+v", v)
		}
		table.Restore()
		table.Redo()
		wantMoves(t, table, "a5 b4 c5 c4 e5xb4 b4")
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"morris-save", "{}", `line 1: want "morris-save"`},
		{"medium", "mean", `line 4: opponent is "mean"`},
		{"w 9 9 0", "w 9 8 0", "line 8: bad position"},
		{"d6 g1", "d6 d6", "line 9: illegal move d6"},
		{"pending f6", "pending f4", "line 11: no player's capture is due after f4"},
		{"you black", "you white", "line 11: no player's capture is due after f6"},
		{"b4 a1", "b4 g7", "line 20: bad move"},
		{"\nend\n", "\nend\nmore", "text follows the end"},
		{"\nend\n", strings.Repeat(" ", session.MaxSave), "longer than"},
	} {
		_, err := session.Load(strings.Replace(fixture(t), c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.20q for %q: got %v, want %q", c.new, c.old, err, c.want)
		}
	}
	if _, err := session.Load("morris-save 2\n"); !errors.Is(err, session.ErrNewerSave) {
		t.Errorf("version 2: got %v", err)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	save := strings.TrimSpace(fixture(t))
	for n := range len(save) {
		if _, err := session.Load(save[:n]); err == nil {
			t.Errorf("the first %d bytes were accepted", n)
		}
	}
}

func TestASaveHoldsTheWholeTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, opponent := range []session.Opponent{"easy", session.TwoPlayers} {
		table := &session.Table{}
		if err := table.Start(session.Settings{Opponent: opponent, Variant: morris.Six, Side: session.Alternate}); err != nil {
			t.Fatal(err)
		}
		for range 2000 {
			actAtRandom(t, table, random)
			wantRoundTrip(t, table)
		}
	}
}

func actAtRandom(t *testing.T, table *session.Table, random *rand.Rand) {
	t.Helper()
	commands := []func(){table.Restart, table.Restore, table.Resign, table.AgreeDraw}
	moves := table.Position().Moves()
	switch roll := random.IntN(200); {
	case roll < len(commands):
		commands[roll]()
	case roll < 15:
		table.Redo()
	case roll < 35 || table.Over():
		table.Undo()
	case table.View().Prompt == session.PromptWait:
		playAll(t, table, moves[random.IntN(len(moves))].String())
	default:
		m := moves[random.IntN(len(moves))]
		if table.Step(m.From, m.To) == session.MustTake {
			table.Take(table.View().Scene.Takeable.First())
		}
	}
}

func wantRoundTrip(t *testing.T, table *session.Table) {
	t.Helper()
	again, err := session.Load(table.Save())
	if err != nil {
		t.Fatalf("%v in\n%s", err, table.Save())
	}
	if diff := cmp.Diff(table.View(), again.View()); diff != "" {
		t.Fatal(diff)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(fixture(f))
	f.Add(seated(f, "easy", sliding, "g4-g7xe5 b2-b4").Save())
	f.Fuzz(func(t *testing.T, save string) {
		table, err := session.Load(save)
		if err != nil {
			return
		}
		wantRoundTrip(t, table)
		for _, command := range []func(){table.Redo, table.Undo, table.Undo, table.Restore, table.Resign, table.Restart} {
			command()
			wantRoundTrip(t, table)
		}
	})
}
