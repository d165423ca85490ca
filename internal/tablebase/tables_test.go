package tablebase_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

var large = flag.String("tables", "", "a folder with the whole of nine men's morris solved, for the tests and benchmarks that need it")

func position(t *testing.T, rules morris.Rules, text string) morris.Position {
	t.Helper()
	if p, err := rules.ParsePosition(text); err == nil {
		return p
	}
	p := rules.Start()
	for move := range strings.FieldsSeq(text) {
		m, err := p.ParseMove(move)
		if err != nil {
			t.Fatal(err)
		}
		p = p.After(m)
	}
	return p
}

var six = morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: 50}

// randomPositions returns those of some games of random moves.
func randomPositions(rules morris.Rules, games int) (all []morris.Position) {
	random := rand.New(rand.NewPCG(7, 8))
	for range games {
		for p := rules.Start(); !p.Over(); {
			moves := p.Moves()
			all, p = append(all, p), p.After(moves[random.IntN(len(moves))])
		}
	}
	return all
}

// Random games run up the quiet count, which verify never does.
func TestAVerdictIsThatOfTheBestMoveAtAnyQuietCount(t *testing.T) {
	tables, cutOff := local.Open(""), 0
	for _, p := range randomPositions(six, 150) {
		got, err := tables.Probe(p)
		moves, rankErr := tables.Rank(p)
		if err != nil || rankErr != nil || got != moves[0].Verdict || got.Value == tablebase.Unknown {
			t.Fatalf("%v: %v, but the moves are %v (%v, %v)", p, got, moves, err, rankErr)
		}
		setup := p.Setup()
		setup.Quiet = 0
		fresh, _ := six.Position(setup)
		if before, _ := tables.Probe(fresh); before != got {
			cutOff++
		}
	}
	if cutOff == 0 {
		t.Error("the draw limit decided no position")
	}
}

func TestWithoutTablesOnlyFinishedGamesAreKnown(t *testing.T) {
	tables, nine := local.Open(t.TempDir()), morris.DefaultRules()
	for text, want := range map[string]string{
		"":                                       "unknown",
		"WW./.../.../W...../.../.B./B.. b 0 0 0": "loss in 0",
		"WW./.../.../W...../.../.B./B.. w 0 0 0": "win in 0",
		"WW./.../.../W...../.../.B./BB. b 0 0 50": "draw",
	} {
		if got, err := tables.Probe(position(t, nine, text)); err != nil || got.String() != want {
			t.Errorf("%q: %v, %v, want %s", text, got, err, want)
		}
	}
	for rules, want := range map[morris.Rules]bool{nine: false, six: true} {
		if got, err := tables.Complete(rules); got != want || err != nil {
			t.Errorf("%v: complete is %v, %v", rules, got, err)
		}
	}
}

type flaky struct {
	tablebase.Source
	down atomic.Bool
}

var errDown = errors.New("the network is down")

func (f *flaky) ReadAt(name string, p []byte, off int64) (int, error) {
	if f.down.Load() && off > 0 {
		return 0, errDown
	}
	return f.Source.ReadAt(name, p, off)
}

func TestAFailedReadIsAnErrorAndIsTriedAgain(t *testing.T) {
	source := &flaky{Source: packOf(t, six)}
	tables := tablebase.New(source)
	for _, want := range []error{errDown, nil} {
		source.down.Store(want != nil)
		if _, err := tables.Rank(six.Start()); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func largeTables(t testing.TB) *tablebase.Tables {
	t.Helper()
	if *large == "" {
		t.Skip("needs -tables")
	}
	return local.Open(*large)
}

func TestKnownValuesOfNineMens(t *testing.T) {
	tables := largeTables(t)
	for _, c := range []struct{ position, move, want string }{
		{"", "", "draw"},
		{"f4 b4 d6 d2 d3 b2 a4 f6", "", "draw"},
		{"f4 b4 d6 d2 d3 b2 a4 f6", "c4", "loss"},
		{"WW./WBB/BW./B.W.../WWB/B../W.B w 0 0 0", "", "draw"}, // Gasser's longest win, of 187 moves
		{"B../.W./.W./WBB..B/.../.../... w 0 0 49", "d5-e5", "draw"},
		{"B../.W./.W./WBB..B/.../.../... w 0 0 49", "a4-d7xb4", "loss in 1"},
	} {
		p := position(t, morris.DefaultRules(), c.position)
		moves, err := tables.Rank(p)
		if err != nil {
			t.Fatal(err)
		}
		i := slices.IndexFunc(moves, func(r tablebase.Ranked) bool { return c.move == "" || r.Move.String() == c.move })
		if got := moves[i].String(); got != c.want {
			t.Errorf("%q, %s: %s, want %s", c.position, moves[i].Move, got, c.want)
		}
	}
}

// BenchmarkRank ranks positions from all stages in random order, so that hardly
// a block or a table's model is in the caches.
func BenchmarkRank(b *testing.B) {
	tables, positions := largeTables(b), randomPositions(morris.DefaultRules(), 100)
	random := rand.New(rand.NewPCG(9, 10))
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		if _, err := tables.Rank(positions[random.IntN(len(positions))]); err != nil {
			b.Fatal(err)
		}
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
}
