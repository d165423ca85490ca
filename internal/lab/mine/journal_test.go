package mine

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

func tenOfSix(journals string) Options {
	return Options{Rules: morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: 50}, Count: Buckets, Seed: 1, Journals: journals}
}

var minedTen = sync.OnceValues(func() ([]puzzle.Puzzle, error) {
	return Mine(context.Background(), local.Open(""), tenOfSix(""), progress.Silent{})
})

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
	want, err := minedTen()
	if err != nil {
		t.Fatal(err)
	}
	for runs := 1; ; runs++ {
		ctx, stop := context.WithCancel(t.Context())
		got, err := Mine(ctx, tables, tenOfSix(dir), &interrupter{stop: stop})
		stop()
		if errors.Is(err, context.Canceled) && runs < Buckets*gamesPerPuzzle {
			continue
		}
		if err != nil || runs < Buckets/2 || puzzle.Format(got) != puzzle.Format(want) {
			t.Errorf("%d runs gave (%v)\n%swant\n%s", runs, err, puzzle.Format(got), puzzle.Format(want))
		}
		break
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("a finished run left %v", left)
	}
}

func readFixture(t testing.TB, version string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/journal-" + version + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// journalOf opens a journal with the given text, and returns it with its path.
func journalOf(t *testing.T, text string) (journal, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".mining-six-fly-50-10-1")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return openJournal(tenOfSix(filepath.Dir(path))), path
}

func TestAJournalIsUsedOnlyIfItIsSound(t *testing.T) {
	first, second := readFixture(t, "1"), readFixture(t, "2")
	for text, sound := range map[string]bool{
		first: true, second: true, second + `{"version":2,"gam`: true,
		"": false,
		strings.Replace(first, "mining 1", "mining 2", 1):        false,
		strings.Replace(first, "\nfly-50", "\nnofly-50", 1):      false,
		strings.Replace(first, "\nmorris", "00\nmorris", 1):      false,
		strings.Replace(second, `"version":2`, `"version":3`, 1): false,
		second + "damage\n": false,
		strings.Replace(second, `"games"`, `"tried":"AAECAwQFBg==","games"`, 1): true,
		strings.Replace(second, `"games"`, `"tried":"AAECAwQF","games"`, 1):     false,
	} {
		if j, _ := journalOf(t, text); sound && (j.games != 9 || len(j.puzzles) != 3) || !sound && j.games+len(j.puzzles) > 0 {
			t.Errorf("%q was read as %d puzzles from %d games", text, len(j.puzzles), j.games)
		}
	}
}

func TestVersion1IsSavedAsVersion2(t *testing.T) {
	j, path := journalOf(t, readFixture(t, "1"))
	j.save(progress.Silent{})
	if got, err := os.ReadFile(path); string(got) != readFixture(t, "2") {
		t.Errorf("got %s (%v)", got, err)
	}
}

func FuzzJournal(f *testing.F) {
	f.Add(readFixture(f, "1"))
	f.Add(readFixture(f, "2"))
	f.Add(strings.Replace(readFixture(f, "2"), `"games"`, `"tried":"AAECAwQFBg==","games"`, 1))
	f.Fuzz(func(t *testing.T, text string) {
		j, path := journalOf(t, text)
		j.save(progress.Silent{})
		again := openJournal(tenOfSix(filepath.Dir(path)))
		if again.games != j.games || again.random != j.random || !slices.Equal(again.tried, j.tried) || puzzle.Format(again.puzzles) != puzzle.Format(j.puzzles) {
			t.Errorf("%q does not survive being written", text)
		}
	})
}
