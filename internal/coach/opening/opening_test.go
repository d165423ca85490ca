package opening_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/opening"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

func TestTheEmptyBoardHasFourDifferentMoves(t *testing.T) {
	choices, err := opening.Choices(local.OpenExtracts(), morris.DefaultRules().Start())
	var got []string
	for _, c := range choices {
		got = append(got, fmt.Sprint(c.Moves[0], " ", len(c.Moves), " ", c.Shape, " ", c.Value))
	}
	slices.Sort(got)
	want := []string{"a7 8 {corner first} draw", "b6 4 {middleCorner first} draw", "d6 4 {crossing first} draw", "d7 8 {side first} draw"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q with error %v", got, err)
	}
}

func TestEightMovesHaveValuesAndTrapsAndTwinsAreAlike(t *testing.T) {
	tables, random := local.OpenExtracts(), rand.New(rand.NewPCG(1, 1))
	for range 12 {
		p := morris.DefaultRules().Start()
		for played := range tablebase.OpeningMoves {
			choices, err := opening.Choices(tables, p)
			if err != nil {
				t.Fatal(err)
			}
			moves := 0
			for _, c := range choices {
				if c.Value == tablebase.Draw && played < 8 && c.Trap.Replies != p.After(c.Moves[0]).Empty().Len() {
					t.Fatalf("%s: %+v", p, c)
				}
				for _, m := range c.Moves {
					mapsToIt := func(s morris.Symmetry) bool { return s.Position(p.After(c.Moves[0])) == p.After(m) }
					if v, _ := tables.Probe(p.After(m)); !slices.ContainsFunc(p.Board().Symmetries(), mapsToIt) || v.Value.Opposite() != c.Value {
						t.Fatalf("%s: %s is not like %+v", p, m, c)
					}
				}
				moves += len(c.Moves)
			}
			if moves != len(p.Moves()) {
				t.Fatalf("%s: the choices have %d moves", p, moves)
			}
			p = p.After(p.Moves()[random.IntN(moves)])
		}
		if _, err := opening.Choices(tables, p); !errors.Is(err, opening.ErrUnknown) {
			t.Errorf("past the end: %v", err)
		}
	}
}

func TestShapes(t *testing.T) {
	p, _ := morris.DefaultRules().ParsePosition("BB./.W./.../....W./.../.../... w 7 7 0")
	for name, want := range map[string]opening.Aim{
		"f6": opening.Fork, "g7": opening.Block, "b6": opening.Threat, "d2": opening.Opposite, "a4": opening.Contact, "c3": opening.Apart,
	} {
		if m, _ := p.ParseMove(name); opening.ShapeOf(p, m).Aim != want {
			t.Errorf("%s is %v", name, opening.ShapeOf(p, m))
		}
	}
}

func TestItsDataIsSmall(t *testing.T) {
	names := tablebase.ExtractsFor(morris.DefaultRules().Start())
	if info, err := fs.Stat(local.Extracts, names[0]); err != nil || len(names) != 1 || info.Size() > 3_000_000 {
		t.Errorf("it needs %v, with error %v", names, err)
	}
}
