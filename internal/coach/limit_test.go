package coach_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/tablebase"
)

// playQuietly plays so many random moves that close no mill and do not end the game.
func playQuietly(t *testing.T, rules morris.Rules, position string, moves int) *morris.Game {
	t.Helper()
	start, err := rules.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	g, random := morris.NewGame(start), rand.New(rand.NewPCG(1, 1))
	for g.Len() < moves {
		p := g.Position()
		quiet := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return m.Take != morris.NoPoint || p.After(m).Over() })
		if err := g.Play(quiet[random.IntN(len(quiet))]); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestAGamePastTheLimitIsExactUpToIt(t *testing.T) {
	const upToLimit, past = 30, 3
	c, unlimited := withTables(t), morris.Rules{Variant: morris.Six, Flying: true}
	g := playQuietly(t, unlimited, "W../.W./B..W/.B./..B w 0 0 20", upToLimit+past)
	value := func(p morris.Position) tablebase.Value {
		setup := p.Setup()
		setup.Quiet = 0 // With no limit, the count cannot take a win away.
		p, _ = sixMens().Position(setup)
		verdict, err := c.Tables.Probe(p)
		if err != nil {
			t.Fatal(err)
		}
		return verdict.Value
	}
	flagged := 0
	for i, got := range review(t, c, g)[:upToLimit] {
		p := g.PositionAt(i)
		if got.Certainty() != coach.Exact || got.Before.Likeliest() != value(p) || got.After.Likeliest() != value(p.After(got.Move)).Opposite() {
			t.Errorf("%s: got %+v", p, got)
		}
		if got.Why != nil && value(p.After(got.Why.Best.Move)).Opposite() != value(p) {
			t.Errorf("%s: the advice is %s", p, got.Why.Best.Move)
		}
		if got.Grade != coach.OK {
			flagged++
		}
	}
	if flagged == 0 {
		t.Error("no move changed the result")
	}
}

func TestOtherMovesWithoutALimitAreEstimated(t *testing.T) {
	const position = "W.B/B.W/..../W.B/B.W w 0 0 48"
	c, unlimited := withTables(t), morris.Rules{Variant: morris.Six, Flying: true}
	for moves, want := range map[int][]bool{2: {false, false}, 4: {true, true, false, false}} {
		for i, got := range review(t, c, playQuietly(t, unlimited, position, moves)) {
			if (got.Certainty() == coach.Exact) != want[i] {
				t.Errorf("of %d moves, number %d is %+v", moves, i, got)
			}
		}
	}
}

// White wins this, but one move too slowly for the usual limit.
func TestAWinBeyondTheLimitIsNoExactDraw(t *testing.T) {
	g := game(t, `[Position ".WB/W../.../WWB.../B.W/.../WB. w 0 0 49"] b6-d6 g7-g4`)
	if got := review(t, master(), g)[0]; got.Before.Certainty() == coach.Exact || got.Before.Likeliest() != tablebase.Win || got.After.Certainty() != coach.Exact || got.After.Likeliest() != tablebase.Win {
		t.Errorf("got %+v", got)
	}
}
