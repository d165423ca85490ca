package coach_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/lab/selfplay"
	"example.com/morris/internal/record/importer"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

// withTables returns a coach that knows six men's morris exactly, and nine men's
// not at all.
func withTables(t *testing.T) *coach.Coach {
	t.Helper()
	return &coach.Coach{Engine: engine.New(0), Tables: local.Open(t.TempDir())}
}

// master returns a coach that has only Master's own data.
func master() *coach.Coach {
	c := &coach.Coach{Engine: engine.New(0)}
	c.Engine.Learn(trained.Knowledge)
	return c
}

func game(t *testing.T, text string) *morris.Game {
	t.Helper()
	records, err := importer.Parse([]byte(text), morris.DefaultRules())
	if err != nil {
		t.Fatal(err)
	}
	return records[0].Game
}

func review(t *testing.T, c *coach.Coach, g *morris.Game) []coach.Graded {
	t.Helper()
	r, err := c.Review(g)
	if err != nil {
		t.Fatal(err)
	}
	r.Finish()
	return r.Moves()
}

func sixMens() morris.Rules { return morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: 50} }

type reviewedGame struct {
	*morris.Game
	graded []coach.Graded
}

// sixMensReviews are exact, and have White's only-moves. Several tests share them.
var sixMensReviews = sync.OnceValue(func() (all []reviewedGame) {
	c := &coach.Coach{Engine: engine.New(0), Tables: local.Open("")}
	for seed := range uint64(15) {
		g := selfplay.Game(c.Engine, sixMens(), engine.Medium, seed)
		r, _ := c.Review(g) // It is short enough.
		r.FindOnlyMoves(morris.White)
		r.Finish()
		all = append(all, reviewedGame{g, r.Moves()})
	}
	return all
})

func TestExactReviewAgreesWithTheTables(t *testing.T) {
	c, seen := withTables(t), map[coach.Grade]int{}
	for _, g := range sixMensReviews() {
		for i, got := range g.graded {
			p := g.PositionAt(i)
			ranked, err := c.Tables.Rank(p)
			if err != nil {
				t.Fatal(err)
			}
			value := func(m morris.Move) tablebase.Value {
				return ranked[slices.IndexFunc(ranked, func(r tablebase.Ranked) bool { return r.Move == m })].Value
			}
			want := map[tablebase.Value]coach.Grade{tablebase.Draw: coach.Mistake, tablebase.Loss: coach.Blunder}[value(got.Move)]
			if value(got.Move) == ranked[0].Value {
				want = coach.OK
			}
			seen[want]++
			if got.Grade != want || got.Certainty() != coach.Exact || got.Before.Likeliest() != ranked[0].Value || got.After.Likeliest() != value(got.Move) {
				t.Fatalf("%s: got %+v, want %s", p, got, want)
			}
			if (got.Why == nil) != (want == coach.OK) {
				t.Fatalf("%s: a move that is %s has the explanation %+v", p, want, got.Why)
			} else if got.Why == nil {
				continue
			}
			if best := got.Why.Best; value(best.Move) != ranked[0].Value || best.Effect.Kind != effect.None && !effect.Has(best.Effect.Kind, p, best.Move) {
				t.Fatalf("%s: the advice is %+v", p, best)
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("the games had only %v", seen)
	}
}

// With three stones each the first mill wins, and White overlooks c5-g7.
const missedWin = `[Position "WW./.../W../...B../.../.../BB. w 0 0 0"] 1. c5-c4 e4-g1xa7`

func TestEstimatedReviewExplainsABlunder(t *testing.T) {
	g := game(t, missedWin)
	graded := review(t, &coach.Coach{Engine: engine.New(0)}, g)
	got := graded[0]
	if got.Grade != coach.Blunder || got.Certainty() == coach.Exact || got.Before.Likeliest() != tablebase.Win {
		t.Errorf("got %+v, want an estimated blunder from a win", got)
	}
	if why := got.Why; why.Best.Move.To.String() != "g7" || why.Best.Effect.Kind != effect.LeavesTwo || why.Reply.Move.To.String() != "g1" {
		t.Errorf("got the explanation %+v", why)
	}
	if last := graded[1]; last.Grade != coach.OK || last.Why != nil || last.After.Certainty() != coach.Exact {
		t.Errorf("the winning move is %+v", last)
	}
	for _, player := range []morris.Color{morris.White, morris.Black} {
		if i := coach.TurningPoint(g, graded, player); i != 0 {
			t.Errorf("for %s the decisive move is %d", player, i)
		}
	}
}

func TestMastersOwnTablesAreExact(t *testing.T) {
	c := master()
	for _, text := range []string{missedWin, "a7 d6"} {
		if got := review(t, c, game(t, text))[0]; got.Certainty() != coach.Exact {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestResultsComeStepByStepAndAreRepeatable(t *testing.T) {
	c, g := &coach.Coach{Engine: engine.New(0)}, game(t, "a7 d6 d7 f4 a1")
	r, err := c.Review(g)
	if err != nil {
		t.Fatal(err)
	}
	var pending []int
	for progress := 0.0; r.Advance(); progress = r.Progress() {
		if r.Progress() < progress {
			t.Fatalf("progress fell from %v to %v", progress, r.Progress())
		}
		pending = append(pending, len(slices.DeleteFunc(r.Moves(), func(g coach.Graded) bool { return !g.Pending })))
	}
	if want := []int{5, 4, 3, 2, 1, 0}; !slices.Equal(slices.Compact(pending), want) || r.Progress() != 1 {
		t.Errorf("the pending moves were %v, and progress ends at %v", pending, r.Progress())
	}
	if again := review(t, c, g); !reflect.DeepEqual(again, r.Moves()) {
		t.Errorf("got %+v, and then %+v", r.Moves(), again)
	}
}

type brokenSource struct{}

var errBroken = errors.New("broken")

func (brokenSource) ReadAt(string, []byte, int64) (int, error) { return 0, errBroken }

func TestFailingTablesGiveEstimates(t *testing.T) {
	c := &coach.Coach{Engine: engine.New(0), Tables: tablebase.New(brokenSource{})}
	if got := review(t, c, game(t, missedWin))[0]; got.Grade != coach.Blunder || got.Certainty() == coach.Exact || !errors.Is(c.TableError, errBroken) {
		t.Errorf("got %+v with error %v", got, c.TableError)
	}
}

func TestGameLengths(t *testing.T) {
	c := withTables(t)
	if graded := review(t, c, morris.NewGame(sixMens().Start())); len(graded) != 0 {
		t.Errorf("a game without moves has %v", graded)
	}
	long := game(t, `[Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"]`+strings.Repeat("d7-g7 d1-a1 g7-d7 a1-d1 ", coach.MaxMoves/4+1))
	if _, err := c.Review(long); err == nil {
		t.Errorf("%d moves are not refused", long.Len())
	}
}

func TestAnalyseGradesEveryMove(t *testing.T) {
	for text, exact := range map[string]bool{
		"WW./.../W../...B../.../.../BB. w 0 0 0": false,
		"WW./W../..B./.../BB. w 0 0 0":           true,
	} {
		p := game(t, text).Position()
		options := withTables(t).Analyse(p, 50_000)
		if len(options) != len(p.Moves()) {
			t.Fatalf("%s: got %d of %d moves", p, len(options), len(p.Moves()))
		}
		best, worst := options[0], options[len(options)-1]
		if best.Verdict.Likeliest() != tablebase.Win || best.Effect.Kind != effect.LeavesTwo || worst.Verdict.Likeliest() != tablebase.Loss {
			t.Errorf("%s: the best is %+v and the worst %+v", p, best, worst)
		}
		if slices.ContainsFunc(options, func(o coach.Option) bool { return (o.Verdict.Certainty() == coach.Exact) != exact }) {
			t.Errorf("%s: not every verdict has Exact %v", p, exact)
		}
	}
}

func TestAcceptsDrawOnlyWithoutWinningChances(t *testing.T) {
	for text, want := range map[string][2]bool{ // as White and as Black
		"WW./.../W../...B../.../.../BB. w 0 0 0":  {false, true},
		"WW./W../..B./.../BB. b 0 0 0":            {true, false},
		".../.../..../.../... w 6 6 0":            {false, false}, // drawn, but all is still to play for
		"W.B/B.W/.../....../.../W.B/B.W w 0 0 48": {true, true},
	} {
		c, p := withTables(t), game(t, text).Position()
		if got := [2]bool{c.AcceptsDraw(p, morris.White), c.AcceptsDraw(p, morris.Black)}; got != want {
			t.Errorf("%s: got %v, want %v", p, got, want)
		}
	}
}
