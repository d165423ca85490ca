package trained

import (
	_ "embed"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
)

//go:embed testdata/placements.txt
var placements string

func TestTheCoachJudgesWeakGamesBetterThanMaster(t *testing.T) {
	const even = 150 // the score of network.Decisive
	wrong := func(k *engine.Knowledge) (n int) {
		e := engine.New(0)
		for _, line := range strings.Split(strings.TrimSpace(placements), "\n")[1:] {
			value, text, _ := strings.Cut(line, " ")
			p, err := morris.DefaultRules().ParsePosition(text)
			if err != nil {
				t.Fatal(err)
			}
			chances := e.Play(p, engine.Master, engine.Limits{Depth: 1, Knowledge: k}).Score.ChancesBy(even, 1)
			if map[string]float64{"win": chances.Win, "draw": chances.Draw, "loss": chances.Loss}[value] < 0.5 {
				n++
			}
		}
		return n
	}
	usual := Knowledge(morris.Nine)
	if masters, coachs := wrong(usual), wrong(usual.With(Coach())); 5*coachs > 4*masters {
		t.Errorf("the coach is wrong in %d positions, and Master in %d", coachs, masters)
	}
}

func TestTheCoachLeavesOtherStagesToMaster(t *testing.T) {
	const placing, thin = "WW./B.W/.B./B..W../.B./W.B/... w 4 4 0", "WW./B.W/.B./B..W../.B./W.B/W.B w 0 0 0"
	for _, c := range []struct {
		rules, position string
		differs         bool
	}{{"nine-fly-50", placing, true}, {"nine-nofly-50", placing, false}, {"nine-fly-50", thin, false}, {"twelve-fly-50", placing, false}} {
		rules, _ := morris.ParseRules(c.rules)
		p, err := rules.ParsePosition(c.position)
		if err != nil {
			t.Fatal(err)
		}
		score := func(k *engine.Knowledge) engine.Score {
			return engine.New(0).Play(p, engine.Master, engine.Limits{Depth: 2, Knowledge: k}).Score
		}
		if k := Knowledge(rules.Variant); (score(k) != score(k.With(Coach()))) != c.differs {
			t.Errorf("%s %s: Master scores it %v, and the coach %v", c.rules, p, score(k), score(k.With(Coach())))
		}
	}
}
