package mine

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

func tenOfSix(journals string) Options {
	return Options{Rules: morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: 50}, PerShelf: 1, Seed: 1, Journals: journals}
}

// An interrupter stops a run after its first game.
type interrupter struct {
	progress.Silent
	stop context.CancelFunc
	kept int64 // puzzles from the earlier run
}

func (i *interrupter) Skip(n int64) { i.kept = n }
func (i *interrupter) Add(n int64) {
	if i.kept+n > 0 {
		i.stop()
	}
}

func TestARunInterruptedAfterEveryGameGivesTheSamePuzzles(t *testing.T) {
	tables, dir := local.Open(""), t.TempDir()
	want, err := Mine(t.Context(), tables, tenOfSix(""), progress.Silent{})
	if err != nil {
		t.Fatal(err)
	}
	for runs := 1; ; runs++ {
		ctx, stop := context.WithCancel(t.Context())
		got, err := Mine(ctx, tables, tenOfSix(dir), &interrupter{stop: stop})
		stop()
		if errors.Is(err, context.Canceled) && runs < Shelves*gamesPerPuzzle {
			continue
		}
		if err != nil || runs < Shelves/2 || puzzle.Format(got) != puzzle.Format(want) {
			t.Errorf("%d runs gave (%v)\n%swant\n%s", runs, err, puzzle.Format(got), puzzle.Format(want))
		}
		break
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("a finished run left %v", left)
	}
}

func readFixture(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/journal-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAJournalIsUsedOnlyIfItIsSound(t *testing.T) {
	fixture, dir := readFixture(t), t.TempDir()
	for text, sound := range map[string]bool{
		fixture: true,
		"":      false,
		strings.Replace(fixture, "mining 1", "mining 2", 1):   false,
		strings.Replace(fixture, "\nfly-50", "\nnofly-50", 1): false,
		strings.Replace(fixture, "\nmorris", "00\nmorris", 1): false,
	} {
		if err := os.WriteFile(filepath.Join(dir, ".mining-six-fly-50-10-1"), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if j := openJournal(tenOfSix(dir)); sound && j.format() != text || !sound && j.games+len(j.puzzles) > 0 {
			t.Errorf("%q was read as %q", text, j.format())
		}
	}
}

func FuzzJournal(f *testing.F) {
	f.Add(readFixture(f))
	f.Fuzz(func(t *testing.T, text string) {
		if j, ok := parseJournal(text, tenOfSix("")); ok {
			if again, ok := parseJournal(j.format(), tenOfSix("")); !ok || again.format() != j.format() {
				t.Errorf("%q does not survive being written", text)
			}
		}
	})
}
