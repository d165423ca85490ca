package coach_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/lab/selfplay"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

// likeThePage returns a coach with Master's data and the extracts.
func likeThePage() *coach.Coach {
	c := master()
	c.Extracts = local.OpenExtracts()
	return c
}

func TestAThreatThatAnybodyBlocksIsNoTrap(t *testing.T) {
	suggested, rest := likeThePage().Suggest(game(t, "d6 f4 d2").Position(), 1, tactics.AnyMove)
	i := slices.IndexFunc(rest, func(c coach.Choice) bool { return c.Move.String() == "e4" || c.Move.String() == "g4" })
	if len(suggested) != 3 || suggested[0].Move.String() != "b4" || i < 0 {
		t.Fatalf("got %+v", suggested)
	}
	if trap := rest[i].Trap; trap.Losing != 19 || trap.Chance > 0.1 || trap.Natural != (morris.Move{}) {
		t.Errorf("the threat has %+v", trap)
	}
}

func TestTheEmptyBoardHasFourDifferentMoves(t *testing.T) {
	var got []string
	for _, c := range likeThePage().Choices(morris.DefaultRules().Start(), 1, tactics.AnyMove) {
		got = append(got, fmt.Sprint(c.Move, "+", len(c.Twins)))
	}
	if slices.Sort(got); !slices.Equal(got, []string{"a7+7", "b6+3", "d6+3", "d7+7"}) {
		t.Errorf("got %q", got)
	}
}

func TestSuggestionsKeepTheValueAndTheirTrapsAreTrue(t *testing.T) {
	c, traps := likeThePage(), 0
	value := func(p morris.Position) tablebase.Value {
		v, err := c.Extracts.Probe(p)
		if err != nil {
			t.Fatal(err)
		}
		return v.Value
	}
	for seed := range uint64(24) {
		p := selfplay.Game(engine.New(0), morris.DefaultRules(), engine.Medium, seed).PositionAt(2 + int(seed%6))
		suggested, rest := c.Suggest(p, 1, tactics.AnyMove)
		for _, s := range suggested {
			if value(p.After(s.Move)).Opposite() != value(p) {
				t.Errorf("%s: %s gives up value", p, s.Move)
			}
			if s.Trap.Natural == (morris.Move{}) {
				continue
			}
			if traps++; s.Trap.Certainty != coach.Exact || value(p.After(s.Move).After(s.Trap.Natural)) != tablebase.Win {
				t.Errorf("%s: %s has a false trap, %+v", p, s.Move, s.Trap)
			}
		}
		moves := 0
		for _, choice := range slices.Concat(suggested, rest) {
			moves += 1 + len(choice.Twins)
			for _, twin := range choice.Twins {
				mapsToIt := func(s morris.Symmetry) bool { return s.Position(p.After(choice.Move)) == p.After(twin) }
				if !slices.ContainsFunc(p.Board().Symmetries(), mapsToIt) {
					t.Errorf("%s: %s is no image of %s", p, twin, choice.Move)
				}
			}
		}
		if len(suggested) == 0 || moves != len(p.Moves()) {
			t.Errorf("%s: %d are suggested, and %d listed", p, len(suggested), moves)
		}
	}
	if traps == 0 {
		t.Error("no trap was set")
	}
}

func TestEstimatedSuggestionsDoNotDependOnEarlierQuestions(t *testing.T) {
	c, p := master(), game(t, "d6 f4 d2 b4 g4 d7 a4").Position()
	first, _ := c.Suggest(p, 30_000, tactics.AnyMove)
	c.Suggest(p.After(first[0].Move), 30_000, tactics.AnyMove)
	again, _ := c.Suggest(p, 30_000, tactics.AnyMove)
	if first[0].Verdict.Certainty() != coach.Estimated || first[0].Trap.Certainty != coach.Estimated || !reflect.DeepEqual(first, again) {
		t.Errorf("got %+v, and then %+v", first, again)
	}
}

func TestAMillIsSuggestedOnceUntilItsCaptureIsDue(t *testing.T) {
	p := game(t, "WW./.../W../...B../.../.../BB. w 0 0 0").Position()
	closes := func(m morris.Move) bool { return m.Take != morris.NoPoint }
	step, _ := likeThePage().Suggest(p, 1, tactics.AnyMove)
	captures, _ := likeThePage().Suggest(p, 1, closes)
	if !closes(step[0].Move) || slices.ContainsFunc(step[1:], func(c coach.Choice) bool { return closes(c.Move) }) || len(captures) != 3 {
		t.Errorf("got %+v, and then %+v", step, captures)
	}
}
