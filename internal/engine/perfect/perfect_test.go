package perfect

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
)

func sixMens(flying bool) morris.Rules {
	return morris.Rules{Variant: morris.Six, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
}

func TestItNeverGivesUpValue(t *testing.T) {
	tables, random := local.Open(""), rand.New(rand.NewPCG(1, 2))
	seen := map[tablebase.Value]int{}
	for game := range 2 {
		player := New(tables, uint64(game))
		for p := sixMens(game%2 == 0).Start(); !p.Over(); {
			want, _ := tables.Probe(p)
			m, verdict, err := player.Choose(p, engine.Limits{})
			if err != nil {
				t.Fatal(err)
			}
			next, err := p.Play(m)
			if after, _ := tables.Probe(next); err != nil || after.Value.Opposite() != want.Value || verdict.Value != want.Value {
				t.Fatalf("%v is a %v, but %v leaves the opponent a %v (%v)", p, want, m, after, err)
			}
			seen[want.Value]++
			if moves := p.Moves(); random.IntN(3) == 0 {
				next = p.After(moves[random.IntN(len(moves))])
			}
			p = next
		}
	}
	if len(seen) != 3 {
		t.Errorf("saw only %v", seen)
	}
}

// Each win starts with as high a quiet count as it can stand, against a defence
// that delays as long as it can.
func TestItConvertsWinsWithNoMoveToSpare(t *testing.T) {
	tables := local.Open("")
	for _, rules := range []morris.Rules{sixMens(true), sixMens(false)} {
		table, err := tables.Table(rules, sector.Sector{Mover: 5, Other: 5})
		if err != nil {
			t.Fatal(err)
		}
		games := 0
		for block := 0; block < table.Blocks() && games < 8; block++ {
			cells, _ := table.Cells(block)
			i := slices.IndexFunc(cells, func(c tablebase.Cell) bool { return c.Value() == tablebase.Win && table.Verdict(c).Plies > 10 })
			if i < 0 {
				continue
			}
			start, _ := table.Position(block, i)
			setup := start.Setup()
			setup.Quiet = rules.DrawLimit - table.Verdict(cells[i]).Plies
			p, _ := rules.Position(setup)
			for player := New(tables, 1); !p.Over(); {
				var m morris.Move
				if p.Turn() == morris.White {
					m, _, _ = player.Choose(p, engine.Limits{})
				} else {
					moves, _ := tables.Rank(p)
					m = moves[0].Move
				}
				p = p.After(m)
			}
			if games++; p.Outcome().Result != morris.WhiteWins {
				t.Errorf("%v ended in %v", start, p)
			}
		}
		if games == 0 {
			t.Errorf("%v: no long wins", rules)
		}
	}
}

func TestItsDrawingMovesLeaveMoreWaysToErr(t *testing.T) {
	tables := local.Open("")
	share := func(p morris.Position) (wrong float64) {
		replies, _ := tables.Rank(p)
		for _, r := range replies {
			if r.Value == tablebase.Loss {
				wrong += 1 / float64(len(replies))
			}
		}
		return wrong
	}
	var traps, chance float64
	player := New(tables, 1)
	for range 2 {
		for p := sixMens(true).Start(); p.Quiet() < 5; {
			trap, _, _ := player.Choose(p, engine.Limits{})
			plain, _, _ := player.ChooseAny(p, engine.Limits{})
			traps, chance, p = traps+share(p.After(trap)), chance+share(p.After(plain)), p.After(plain)
		}
	}
	if traps < 1.3*chance {
		t.Errorf("losing replies: %.1f after its moves, and %.1f after random ones", traps, chance)
	}
}

func TestWithoutTablesItSaysSo(t *testing.T) {
	player := New(local.Open(""), 1)
	for text, want := range map[string]error{
		".../.../.../....../.../.../... w 9 9 0": ErrUnknown,
		"WW./.../.../W...../.../.B./B.. b 0 0 0": morris.ErrGameOver,
		"WW./.../.../W...../.../.B./BB. w 0 0 0": nil, // A move that ends the game needs no table.
	} {
		p, _ := morris.DefaultRules().ParsePosition(text)
		if _, _, err := player.Choose(p, engine.Limits{}); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

func TestAHurriedChoiceKeepsTheValueAndSearchesNothing(t *testing.T) {
	tables, p := local.Open(""), tablebase.Packed()[0].Start()
	for player := New(tables, 1); !p.Over(); {
		m, verdict, err := player.Choose(p, engine.Limits{Stop: func() bool { return true }})
		if err != nil || verdict.Value != tablebase.Draw || player.engine != nil {
			t.Fatalf("%v: %v is a %v (%v); searched: %t", p, m, verdict, err, player.engine != nil)
		}
		p = p.After(m)
	}
}
