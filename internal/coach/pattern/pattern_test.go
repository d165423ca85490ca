package pattern_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

func points(t *testing.T, names string) (set morris.Set) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		point, err := morris.Nine.ParsePoint(name)
		if err != nil {
			t.Fatal(err)
		}
		set |= point.Set()
	}
	return set
}

// An example gives the points that a pattern of White's has in a position with empty hands.
type example struct{ name, white, black, want string }

func check(t *testing.T, rules morris.Rules, turn morris.Color, find func(morris.Position, morris.Color) morris.Set, examples []example) {
	t.Helper()
	for _, e := range examples {
		p, err := rules.Position(morris.Setup{Stones: [2]morris.Set{points(t, e.white), points(t, e.black)}, Turn: turn})
		if err != nil {
			t.Fatalf("%s: %v", e.name, err)
		}
		if got := find(p, morris.White); got != points(t, e.want) {
			t.Errorf("%s: got %q, want %q", e.name, got, e.want)
		}
	}
}

func TestRunningMill(t *testing.T) {
	const upper, lower, both = "a7 d7 g7 b6 f6", "a7 g7 b6 d6 f6", "a7 d7 g7 b6 d6 f6"
	check(t, morris.DefaultRules(), morris.Black, pattern.RunningMill, []example{
		{"nothing near", lower, "a1 d1 c3 e3", both},
		{"a line that the stone leaves is not marked", upper + " d5", "a1 d1 c3 e3", both},
		{"a stone can step into the gap", upper, "a1 d1 c3 d5", ""},
		{"a stone can fly into the gap", lower, "a1 d1 c3", ""},
		{"a stone guards the other gap", lower, "a1 d1 c3 d5", ""},
		{"neither mill is closed", "a7 g7 b6 f6 d5", "a1 d1 c3 e3", ""},
		{"the second line lacks a stone", "a7 b6 d6 f6", "a1 d1 c3 e3", ""},
	})
	check(t, morris.DefaultRules(), morris.White, pattern.RunningMill, []example{
		{"White gets to the gap first", upper, "a1 d1 c3 d5", both},
	})
	check(t, morris.Rules{Variant: morris.Morabaraba}, morris.Black, pattern.RunningMill, []example{
		{"the way back is barred", lower, "a1 d1 c3 e3", ""},
	})
}

func TestDoubleThreat(t *testing.T) {
	check(t, morris.DefaultRules(), morris.Black, pattern.DoubleThreat, []example{
		{"two slides", "a7 g7 g1 d6 f4", "b2 d2 c3 e3", "a7 d7 g7 g4 g1"},
		{"two flights", "a7 g7 g1", "b2 d2 c3 e3", "a7 d7 g7 g4 g1"},
		{"no stone reaches the second gap", "a7 g7 g1 d6", "b2 d2 c3 e3", ""},
		{"two mills share their gap", "a7 d7 g4 g1", "b2 d2 c3 e3", ""},
	})
}

func TestUnblockableThreats(t *testing.T) {
	check(t, morris.DefaultRules(), morris.Black, pattern.UnblockableThreats, []example{
		{"no stone is near", "b6 f6 d7 a1", "b2 d2 c3 e3", "d6"},
		{"one can slide in", "b6 f6 d7 a1", "b2 d2 c3 d5", ""},
		{"one can fly in", "b6 f6 d7 a1", "b2 d2 c3", ""},
	})
}

func TestMillsAt(t *testing.T) {
	g7 := points(t, "g7")
	all := func(p morris.Position, c morris.Color) morris.Set { return pattern.MillsAt(p, c, g7) }
	check(t, morris.DefaultRules(), morris.White, all, []example{
		{"closed", "a7 d7 g7 g4", "b2 d2 c3", "a7 d7 g7"},
		{"two that meet", "a7 d7 g4 g1", "b2 d2 c3", "a7 d7 g7 g4 g1"},
		{"one stone short", "a7 g7 g1", "b2 d2 c3", ""},
	})
	first := func(p morris.Position, c morris.Color) morris.Set { return pattern.MillAt(p, c, g7.First()) }
	check(t, morris.DefaultRules(), morris.White, first, []example{
		{"the first of two", "a7 d7 g4 g1", "b2 d2 c3", "a7 d7 g7"},
		{"none", "a7 g7 g1", "b2 d2 c3", ""},
	})
}

func TestLocked(t *testing.T) {
	const mill = "b6 d6 f6"
	locked := func(p morris.Position, c morris.Color) morris.Set {
		if pattern.Locked(p, c, points(t, mill)) {
			return points(t, mill)
		}
		return 0
	}
	check(t, morris.DefaultRules(), morris.White, locked, []example{
		{"no stone can slide", mill + " b4 f4 d7 d5", "a1 d1 e3", mill},
		{"a guard would fill the gap", mill + " a1", "b4 f4 d7 e3", mill},
		{"the guard has gone", mill + " a1", "b4 f4 a7 e3", ""},
		{"the mill is not closed", "b6 f6 a1 d1", "b4 f4 d6 e3", ""},
	})
}

func TestShutIn(t *testing.T) {
	check(t, morris.DefaultRules(), morris.White, pattern.ShutIn, []example{
		{"by stones of either side", "a7 d7 c3 e3", "a4 b2 d2", "a7"},
		{"three stones fly", "a7 d7 c3", "a4 b2 d2", ""},
	})
}

func TestCrossing(t *testing.T) {
	var got morris.Set
	for point := range morris.Nine.Board().Points().All() {
		if pattern.Crossing(morris.Nine.Board(), point) {
			got |= point.Set()
		}
	}
	if got != points(t, "d6 f4 d2 b4") {
		t.Errorf("got %s", got)
	}
}

func TestReachAndMobilityAgreeWithTheLegalMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for game := range 200 {
		rules := morris.Rules{Variant: morris.Variant(game % 2), Flying: game%4 < 2, DrawLimit: 50}
		for p := rules.Start(); !p.Over(); {
			var reached morris.Set
			moves, steps, onlySlides := p.Moves(), map[[2]morris.Point]bool{}, p.Hand(p.Turn()) == 0
			for _, m := range moves {
				reached |= m.To.Set()
				steps[[2]morris.Point{m.From, m.To}] = true
				onlySlides = onlySlides && p.Board().Neighbours(m.From.Set()).Has(m.To)
			}
			if got := pattern.Reach(p, p.Turn()); got != reached {
				t.Fatalf("%s: the reach is %s, want %s", p, got, reached)
			}
			if got := pattern.Mobility(p, p.Turn()); p.Hand(p.Turn()) == 0 && got != len(steps) {
				t.Fatalf("%s: the mobility is %d, want %d", p, got, len(steps))
			}
			if pattern.OnlySlides(p, p.Turn()) != onlySlides {
				t.Fatalf("%s: want OnlySlides to be %t", p, onlySlides)
			}
			p = p.After(moves[random.IntN(len(moves))])
		}
	}
}
