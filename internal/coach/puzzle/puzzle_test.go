package puzzle_test

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/reason"
)

func read(tb testing.TB, name string) (string, []puzzle.Puzzle) {
	tb.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	puzzles, err := puzzle.Parse(string(data))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data), puzzles
}

func TestVersion1IsStillReadAndWritten(t *testing.T) {
	text, puzzles := read(t, "testdata/version-1.txt")
	if got := puzzle.Format(puzzles); got != text {
		t.Errorf("written again as\n%s", got)
	}
	// Saved progress holds the ID.
	if p := puzzles[0]; p.ID() != "brywsawj" || p.Theme() != reason.TwoThreats || !p.Placing() || p.PositionAt(3).Count(morris.Black) != 8 {
		t.Errorf("the first is %s, with the theme %s", p.ID(), p.Theme())
	}
	if got, want := puzzles[1].Position.Rules(), (morris.Rules{Variant: morris.Six}); got != want {
		t.Errorf("the second has %v, want %v", got, want)
	}
}

// The tables are too large for a test: morris puzzles check holds the file against
// them.
func TestThePagesPuzzlesAreManyAndVaried(t *testing.T) {
	_, puzzles := read(t, "../../../web/public/puzzles.txt")
	type shelf struct {
		grade   int
		placing bool
	}
	ids, shelves, themes := map[string]bool{}, map[shelf]bool{}, map[reason.Kind]bool{}
	for _, p := range puzzles {
		ids[p.ID()], shelves[shelf{p.Grade, p.Placing()}], themes[p.Theme()] = true, true, true
	}
	if len(puzzles) < 500 || len(ids) != len(puzzles) || len(shelves) != 2*puzzle.Grades {
		t.Errorf("%d puzzles have %d IDs, and %d pairs of grade and phase", len(puzzles), len(ids), len(shelves))
	}
	for _, theme := range []reason.Kind{
		reason.ClosesMill, reason.BlocksMill, reason.TwoThreats, reason.OpensMill,
		reason.RunningMill, reason.ShutsIn, reason.FliesToMill,
	} {
		if !themes[theme] {
			t.Errorf("no puzzle has the theme %s", theme)
		}
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	text, _ := read(t, "testdata/version-1.txt")
	for _, c := range []struct{ from, to, want string }{
		{"puzzles 1", "puzzles 2", "not a puzzle file"},
		{"nofly-0", "nofly", "line 3: want rules"},
		{"\twin", "", "want 5 fields"},
		{"w 7 7", "w 7 6", "bad position"},
		{"save", "lose", "want the goal"},
		{"\t5\t", "\t6\t", "want a grade"},
		{"f6 b6", "f6 f6", "occupied"},
		{" f2xd2", "", "must end with the solver's"},
		{"\n", strings.Repeat(" ", puzzle.MaxSize), "larger than"},
	} {
		if _, err := puzzle.Parse(strings.Replace(text, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("without %q: got error %v, want %q", c.from, err, c.want)
		}
	}
}

func TestEveryPuzzleHasItsDay(t *testing.T) {
	const count = 500
	for _, year := range []int{1969, 2027} {
		seen := map[int]bool{}
		for day := range count {
			if i := puzzle.Daily(count, year, time.January, day); i >= 0 && i < count {
				seen[i] = true
			}
		}
		if len(seen) != count {
			t.Errorf("%d days from %d give %d puzzles", count, year, len(seen))
		}
	}
}

func FuzzParse(f *testing.F) {
	text, _ := read(f, "testdata/version-1.txt")
	f.Add(text)
	f.Fuzz(func(t *testing.T, text string) {
		puzzles, err := puzzle.Parse(text)
		if err != nil {
			return
		}
		if again, err := puzzle.Parse(puzzle.Format(puzzles)); err != nil || !reflect.DeepEqual(again, puzzles) {
			t.Errorf("wrote %v and read back %v, with error %v", puzzles, again, err)
		}
	})
}
