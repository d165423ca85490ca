package puzzle_test

import (
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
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
	if p := puzzles[0]; p.ID() != "brywsawj" || p.Theme() != effect.TwoThreats || !p.Placing() || p.PositionAt(3).Count(morris.Black) != 8 {
		t.Errorf("the first is %s, with the theme %s", p.ID(), p.Theme())
	}
	if got, want := puzzles[1].Position.Rules(), (morris.Rules{Variant: morris.Six}); got != want {
		t.Errorf("the second has %v, want %v", got, want)
	}
}

func TestVersion2KnowsEveryWrongMove(t *testing.T) {
	text, puzzles := read(t, "testdata/version-2.txt")
	if got := puzzle.Format(puzzles); got != text {
		t.Errorf("written again as\n%s", got)
	}
	for _, c := range []struct{ from, to string }{{"dw", "w"}, {"dw", "ww"}, {"dw", "dd"}, {"dw", "xw"}} {
		if _, err := puzzle.Parse(strings.Replace(text, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), "do not fit") {
			t.Errorf("with %q for %q: got error %v", c.to, c.from, err)
		}
	}
}

func TestEveryWrongMoveOfThePagesPuzzlesHasItsValue(t *testing.T) {
	_, puzzles := read(t, "../../../web/public/puzzles.txt")
	for _, p := range puzzles {
		q := p.Question(p.Turns() - 1)
		if slices.ContainsFunc(q.Position.Moves(), func(m morris.Move) bool { return q.ValueOf(m) == tablebase.Unknown }) {
			t.Fatalf("%s has a move of no value", p.ID())
		}
	}
	// Master takes this one for a loss.
	q := puzzles[slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return p.ID() == "8jsgkgd2" })].Question(0)
	if m, _ := q.Position.ParseMove("b2"); q.ValueOf(m) != tablebase.Draw {
		t.Errorf("b2 is a %s", q.ValueOf(m))
	}
}

// The tables are too large for a test: morris puzzles check holds the file against
// them.
func TestThePagesPuzzlesAreManyAndVaried(t *testing.T) {
	_, puzzles := read(t, "../../../web/public/puzzles.txt")
	for _, v := range []morris.Variant{morris.Twelve, morris.Lasker} {
		all := len(puzzles)
		if puzzles = slices.DeleteFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Position.Rules().Variant == v }); all-len(puzzles) < 50 {
			t.Errorf("%v has %d puzzles", v, all-len(puzzles))
		}
	}
	type bucket struct {
		grade   int
		placing bool
	}
	ids, buckets, themes, long := map[string]bool{}, map[bucket]bool{}, map[effect.Kind]int{}, 0
	for _, p := range puzzles {
		ids[p.ID()], buckets[bucket{p.Grade, p.Placing()}] = true, true
		themes[p.Theme()]++
		long += min(p.Turns()-1, 1)
	}
	if len(puzzles) < 2000 || len(ids) != len(puzzles) || len(buckets) != 2*puzzle.Grades || 2*long < len(puzzles) {
		t.Errorf("%d puzzles have %d IDs and %d pairs of grade and phase, and %d are long", len(puzzles), len(ids), len(buckets), long)
	}
	for _, theme := range puzzle.Themes() {
		if themes[theme] < 50 || len(themes) != len(puzzle.Themes()) {
			t.Errorf("%d puzzles have the theme %s, of %d", themes[theme], theme, len(themes))
		}
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	text, _ := read(t, "testdata/version-1.txt")
	for _, c := range []struct{ from, to, want string }{
		{"puzzles 1", "puzzles 3", "not a puzzle file"},
		{"puzzles 1", "puzzles 2", "want a field of values"},
		{"nofly-0", "nofly", "line 3: want rules"},
		{"nofly-0", "nine-nofly-0", "line 3: want the rules nofly-0"},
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

func TestEveryEasyPuzzleHasItsDay(t *testing.T) {
	_, puzzles := read(t, "../../../web/public/puzzles.txt")
	easy := func(p puzzle.Puzzle) bool {
		return p.Grade <= 2 && p.Turns() <= 2 && p.Position.Rules().Variant == morris.Nine
	}
	count := len(slices.DeleteFunc(slices.Clone(puzzles), func(p puzzle.Puzzle) bool { return !easy(p) }))
	for _, year := range []int{1969, 2027} {
		seen := map[int]bool{}
		for day := range count {
			if i := slices.Index(puzzle.DaysUntilDaily(puzzles, year, time.January, day), 0); easy(puzzles[i]) && puzzle.DaysUntilDaily(puzzles, year, time.January, 0)[i] == day {
				seen[i] = true
			}
		}
		if len(seen) != count || count < 365 {
			t.Errorf("%d days from %d give %d easy puzzles", count, year, len(seen))
		}
	}
}

func TestTheRatingFindsASolversLevel(t *testing.T) {
	_, puzzles := read(t, "../../../web/public/puzzles.txt")
	for _, strength := range []int{800, 1300, 1800} {
		var ratings []int
		for _, p := range puzzles {
			ratings = append(ratings, p.Rating())
		}
		random, skill, solved := rand.New(rand.NewPCG(1, 1)), puzzle.Skill{}, 0
		const tries, settled = 230, 30
		for try := range tries {
			i := skill.BestMatch(ratings)
			right := random.Float64() < 1/(1+math.Pow(10, float64(ratings[i]-strength)/400))
			if skill, ratings = skill.After(ratings[i], right), slices.Delete(ratings, i, i+1); right && try >= settled {
				solved++
			}
		}
		if gap := skill.Current() - strength; max(gap, -gap) > 150 || solved < 120 || solved > 160 {
			t.Errorf("a solver of %d is rated %d, and solves %d of %d", strength, skill.Current(), solved, tries-settled)
		}
	}
}

func TestAMistakeComesBackAtGrowingIntervals(t *testing.T) {
	var intervals []int
	for days, again := puzzle.RepeatAfter(0); again; days, again = puzzle.RepeatAfter(len(intervals)) {
		intervals = append(intervals, days)
	}
	if want := []int{1, 3, 7, 21, 60}; !slices.Equal(intervals, want) {
		t.Errorf("got %v", intervals)
	}
}

func FuzzParse(f *testing.F) {
	text, _ := read(f, "testdata/version-1.txt")
	f.Add(text)
	text, _ = read(f, "testdata/version-2.txt")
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
