package effect

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris"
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

// An example is White's move in a position given by its stones.
type example struct {
	white, black string
	hand, quiet  int
	move         string
}

func (e example) parse(t *testing.T) (morris.Position, morris.Move) {
	t.Helper()
	p, err := morris.DefaultRules().Position(morris.Setup{
		Stones: [2]morris.Set{points(t, e.white), points(t, e.black)},
		Hand:   [2]int{e.hand, e.hand},
		Quiet:  e.quiet,
	})
	if err != nil {
		t.Fatalf("%+v: %v", e, err)
	}
	m, err := p.ParseMove(e.move)
	if err != nil {
		t.Fatalf("%+v: %v", e, err)
	}
	return p, m
}

// Each kind has a move of which it is true, and near misses of which it is not.
func TestGivenWhenTrueAndWithheldWhenNot(t *testing.T) {
	cases := map[Kind]struct {
		given    example
		points   string
		withheld []example
	}{
		Blockades: {example{"a4 d6 f4 d1", "a7 d7 g7 a1", 0, 0, "f4-g4"}, "a7 d7 g7 a1", []example{
			{"a4 d6 f4 d1", "a7 d7 g7", 0, 0, "f4-g4"}, // three stones fly
			{"a4 d6 f4 d2", "a7 d7 g7 a1", 0, 0, "f4-g4"},
		}},
		LeavesTwo: {example{"a7 d7 g4 c3", "b2 d2 e5", 0, 0, "g4-g7xe5"}, "a7 d7 g7", []example{
			{"a7 d7 g4 c3", "b2 d2 e5 c5", 0, 0, "g4-g7xe5"},
			{"a7 d7", "b2 d2 e5", 2, 0, "g7xe5"}, // more in hand
		}},
		ReachesLimit: {example{"a7 d7 g4 c3", "b2 d2 e5", 0, 49, "c3-c4"}, "c4", []example{
			{"a7 d7 g4 c3", "b2 d2 e5", 0, 48, "c3-c4"},
			{"a7 d7 g4 c3", "b2 d2 e5 c5", 0, 49, "g4-g7xe5"},
		}},
		OnlyMove: {example{"a7 d7 g7 a1", "a4 d6 f4 d1", 0, 0, "g7-g4"}, "g4", []example{
			{"a7 d7 g7 a1", "a4 d6 f4 d2", 0, 0, "g7-g4"},
		}},
		RunningMill: {example{"a7 d7 g7 b6 f4", "a1 d1 c3 e3", 0, 0, "f4-f6"}, "a7 d7 g7 b6 d6 f6", []example{
			{"a7 d7 g7 b6 f4", "a1 d1 c3 d5", 0, 0, "f4-f6"},    // d5 can step in
			{"a7 d7 g7 b6 f4", "a1 d1 c3", 0, 0, "f4-f6"},       // so can a flying stone
			{"a7 d7 g7 b6", "a1 d1 c3 e3", 2, 0, "f6"},          // or one from the hand
			{"a7 d7 g7 b6 f6 b2", "a1 d1 c3 e3", 0, 0, "b2-d2"}, // it ran before
		}},
		FliesToMill: {example{"a7 d7 c3", "b2 d2 e5 c5", 0, 0, "c3-g7xe5"}, "a7 d7 g7", []example{
			{"a7 d7 g4", "b2 d2 e5 c5", 0, 0, "g4-g7xe5"}, // a slide
			{"a7 d7 c3", "b2 d2 e5 c5", 0, 0, "a7-g7"},
		}},
		ClosesMill: {example{"a7 d7 g4 g1", "b2 d2 e5 c5", 5, 0, "g7xe5"}, "a7 d7 g7 g4 g1", []example{
			{"a7 d7 g7 c3", "b2 d2 e5 c5", 0, 0, "c3-c4"}, // it only stands
			{"a7 d7 c3 e3", "b2 d2 e5 c5", 0, 0, "d7-g7"},
		}},
		TakesThreat: {example{"a7 d7 c3", "b2 d2 e5", 5, 0, "g7xd2"}, "b2 d2 f2", []example{
			{"a7 d7 c3", "b2 d2 e5", 5, 0, "g7xe5"},
			{"a7 d7 c3 f2", "b2 d2 e5 c4", 5, 0, "g7xd2"},    // it was blocked
			{"a7 d7 g4 c3", "b2 d2 f4 e5", 0, 0, "g4-g7xf4"}, // e5 flies to f2
		}},
		TwoThreats: {example{"a7 g1", "c3 e5", 7, 0, "g7"}, "a7 d7 g7 g4 g1", []example{
			{"a7 g1", "c3 g4", 7, 0, "g7"},
			{"a7 g1 c5", "c3 e5 b2", 1, 0, "g7"}, // nothing is left to place
			{"a7 g7 g1", "c3 e5 b2", 6, 0, "f4"}, // both are old
		}},
		BlocksMill: {example{"a7 c3", "b2 d2", 7, 0, "f2"}, "b2 d2 f2", []example{
			{"a7 c3", "b2 d2", 7, 0, "f4"},
			{"a7 c3 f4 g7", "b2 d2 e5 c5", 0, 0, "f4-f2"}, // no stone could get there
		}},
		OpensMill: {example{"a7 d7 g7 c3", "b2 d2 e5 a1", 0, 0, "d7-d6"}, "a7 d7 g7", []example{
			{"b6 d6 f6 c3", "b2 d2 e5 d7", 0, 0, "d6-d5"},  // d7 steps in
			{"a7 d7 g7 c3", "b2 d2 f4 a1", 0, 0, "d7-d6"},  // f4-f2 takes
			{"a7 d7 g7 c3", "b2 d2 e5", 0, 0, "d7-d6"},     // a stone flies in
			{"a7 d7 g7 c3", "b2 d2 e5 a1", 0, 48, "d7-d6"}, // the reply draws
		}},
		FlyingThreat: {example{"a7 c3 e4", "b2 d2 d5 f6", 0, 0, "e4-d7"}, "a7 d7 g7", []example{
			{"a7 c3 e4", "b2 d2 d5 g7", 0, 0, "e4-d7"},
			{"a7 c3 d6 g4", "b2 d2 d5 f6", 0, 0, "d6-d7"}, // g4 slides
		}},
		ForcesMill: {example{"a7 g1", "c3 e5", 7, 0, "g7"}, "a7 d7 g7 g4 g1", []example{
			{"a7 g1", "c3 e5", 7, 0, "d7"},
			{"a7 g1", "c3 e3", 7, 0, "g7"}, // d3 takes first
		}},
		ShutsIn: {example{"d7 b4 c3 e3", "a7 b2 d2 e5", 0, 0, "b4-a4"}, "a7", []example{
			{"d6 b4 c3 e3", "a7 b2 d2 e5", 0, 0, "b4-a4"},
			{"d7 b4 c3 e3", "a7 b2 e5", 0, 0, "b4-a4"},    // it flies
			{"d7 a4 c3 e3", "a7 b2 d2 e5", 0, 0, "c3-c4"}, // it was shut in before
		}},
		Threatens: {example{"a7", "c3", 8, 0, "d7"}, "a7 d7 g7", []example{
			{"a7", "g7", 8, 0, "d7"},
			{"a7 c3 e4", "b2 d2 d5 f6", 1, 0, "d7"}, // the last stone, and none slides to g7
			{"a7 d7", "c3 e5", 7, 0, "f2"},          // an old threat
		}},
		Crossing: {example{"", "", 9, 0, "d6"}, "d7 b6 d6 f6 d5", []example{
			{"", "", 9, 0, "d7"},
		}},
	}
	for _, kind := range None.Values()[:len(definitions)] {
		c, ok := cases[kind]
		if !ok || len(c.withheld) == 0 {
			t.Errorf("%s lacks examples", kind)
			continue
		}
		want := Effect{kind, points(t, c.points)}
		if got := All(c.given.parse(t)); !slices.Contains(got, want) {
			t.Errorf("%+v: got %v, want %v among them", c.given, got, want)
		}
		for _, e := range c.withheld {
			if p, m := e.parse(t); Has(kind, p, m) {
				t.Errorf("%+v: %s is given", e, kind)
			}
		}
	}
}

func TestTheMostImportantEffectIsChosen(t *testing.T) {
	p, takesThreat := example{"a7 d7 c3", "b2 d2 e5", 5, 0, "g7xd2"}.parse(t)
	_, takesOther := example{"a7 d7 c3", "b2 d2 e5", 5, 0, "g7xe5"}.parse(t)
	_, idle := example{"a7 d7 c3", "b2 d2 e5", 5, 0, "g1"}.parse(t)
	for _, c := range []struct {
		got  Effect
		want Kind
	}{
		{Of(p, takesThreat), ClosesMill},
		{Distinguishing(p, takesThreat, idle), ClosesMill},
		{Distinguishing(p, takesThreat, takesOther), TakesThreat},
		{Distinguishing(p, takesOther, takesThreat), None},
		{Of(p, idle), None},
	} {
		if c.got.Kind != c.want {
			t.Errorf("got %v, want %s", c.got, c.want)
		}
	}
}

func TestARunningMillIsAReasonOnlyIfItRuns(t *testing.T) {
	// With four stones Black soon flies into the gap.
	for black, want := range map[string]Kind{"a1 b2 f2 c3 c4 e4": RunningMill, "a1 d1 c3 e3": ForcesMill} {
		p, m := example{"a7 d7 g7 b6 f4", black, 0, 0, "f4-f6"}.parse(t)
		if got := Reason(p, m).Kind; got != want || Of(p, m).Kind != RunningMill {
			t.Errorf("against %s the reason is %s, want %s", black, got, want)
		}
	}
}
