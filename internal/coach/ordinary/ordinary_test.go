package ordinary_test

import (
	"maps"
	"math"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/ordinary"
)

const nodes = 20_000

func after(t *testing.T, moves string) morris.Position {
	t.Helper()
	p := morris.DefaultRules().Start()
	for name := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(name)
		if err != nil {
			t.Fatal(err)
		}
		p = p.After(m)
	}
	return p
}

func TestAnybodyBlocksAPlainThreat(t *testing.T) {
	p := after(t, "d6 f4 d2 e4")
	block, _ := p.ParseMove("g4")
	if chance := ordinary.New().Chances(p, nodes)[block]; chance < 0.9 {
		t.Errorf("the block has a chance of %.2f", chance)
	}
}

func TestChancesAddUpAndDoNotDependOnEarlierQuestions(t *testing.T) {
	player, p := ordinary.New(), after(t, "d6 f4 b4")
	first := player.Chances(p, nodes)
	var total float64
	for _, m := range p.Moves() {
		total += first[m]
	}
	if math.Abs(total-1) > 1e-9 {
		t.Errorf("they add up to %v", total)
	}
	player.Chances(after(t, "d6 f4"), nodes)
	if again := player.Chances(p, nodes); !maps.Equal(first, again) {
		t.Errorf("got %v, and then %v", first, again)
	}
}
