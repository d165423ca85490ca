package trained

import (
	_ "embed"
	"reflect"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
)

//go:embed testdata/placements.txt
var placements string

func search(t *testing.T, rules morris.Rules, position string, limits engine.Limits) engine.Line {
	t.Helper()
	p, err := rules.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	e := engine.New(0)
	e.Learn(Knowledge)
	return e.Play(p, engine.Master, limits).Line
}

func TestASearchForTheValueIsWrongLessOftenAndProvesNothingFalse(t *testing.T) {
	wrong := func(limits engine.Limits, even engine.Score) (n int) {
		for _, line := range strings.Split(strings.TrimSpace(placements), "\n")[1:] {
			value, position, _ := strings.Cut(line, " ")
			score := search(t, morris.DefaultRules(), position, limits).Score
			chances := score.ChancesBy(even, 1)
			if map[string]float64{"win": chances.Win, "draw": chances.Draw, "loss": chances.Loss}[value] > 0.5 {
				continue
			}
			if n++; max(score, -score) >= engine.Proven {
				t.Errorf("%s is a %s, but scores %v", position, value, score)
			}
		}
		return n
	}
	const nodes = 8_000
	usual := min(wrong(engine.Limits{Nodes: nodes}, 150), wrong(engine.Limits{Nodes: nodes}, 200))
	if narrow := wrong(engine.Limits{Nodes: nodes, ValueOnly: true}, 150); 5*narrow > 4*usual {
		t.Errorf("it is wrong in %d positions, and the usual search in %d", narrow, usual)
	} else {
		t.Log(narrow, usual)
	}
}

func TestASearchForTheValueIsTheUsualOneUnderUntrainedRules(t *testing.T) {
	const position, nodes = "WW./B.W/.B./B..W../.B./W.B/... w 4 4 0", 5_000
	for _, takeFromMills := range []bool{false, true} {
		rules := morris.DefaultRules()
		rules.TakeFromMills = takeFromMills
		usual, narrow := search(t, rules, position, engine.Limits{Nodes: nodes}), search(t, rules, position, engine.Limits{Nodes: nodes, ValueOnly: true})
		if reflect.DeepEqual(usual, narrow) != takeFromMills {
			t.Errorf("%v: the searches give %v and %v", rules, usual, narrow)
		}
	}
}
