package main

import (
	"testing"

	"example.com/morris"
)

func TestTheBaselinePrefersAPlainThreatAndTheSuggestionDoesNot(t *testing.T) {
	p := morris.DefaultRules().Start()
	for _, name := range []string{"d6", "f4", "d2"} {
		m, _ := p.ParseMove(name)
		p = p.After(m)
	}
	if old, now := baseline(p), suggestion()(p); old.String() != "e4" || now.String() != "b4" {
		t.Errorf("the baseline plays %s, and the suggestion is %s", old, now)
	}
}

func TestThePupilIsAdvisedOnItsFirstFourMovesWithEitherColour(t *testing.T) {
	for seed, side := range []morris.Color{morris.White, morris.Black} {
		hand := morris.Nine.Stones()
		counting := func(p morris.Position) morris.Move {
			if p.Turn() != side || p.Hand(side) != hand {
				t.Errorf("it is asked about %s", p)
			}
			hand--
			return baseline(p)
		}
		if newTable().play(counting, 4, uint64(seed)); hand != morris.Nine.Stones()-4 {
			t.Errorf("the advice ends with %d in hand", hand)
		}
	}
}
