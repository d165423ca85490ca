package player

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase/local"
)

func TestNovice(t *testing.T) {
	for text, want := range map[string]string{
		"WW./.../.../....../.../.../BB. w 7 7 0": "g7xa1 g7xd1", // closes a mill
		"W../.W./.../....../.../.../BB. w 7 7 0": "g1",          // allows none
		"WB./.../B..B/WBW/W.B w 0 0 0":           "",            // has no way to
	} {
		p, err := morris.DefaultRules().ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		choices := strings.Fields(want)
		for _, m := range p.Moves() {
			if want == "" {
				choices = append(choices, m.String())
			}
		}
		pl, played := New(Novice, engine.New(0), Sources{}, 1), map[string]bool{}
		for range 100 {
			result, err := pl.Play(morris.NewGame(p), engine.Limits{})
			if played[result.Move.String()] = true; err != nil {
				t.Fatal(err)
			}
		}
		slices.Sort(choices)
		if got := slices.Sorted(maps.Keys(played)); !slices.Equal(got, choices) {
			t.Errorf("%s: played %v, want %v", text, got, choices)
		}
	}
}

func TestPerfectSearchesPastADamagedTable(t *testing.T) {
	dir, start := t.TempDir(), morris.DefaultRules().Start()
	folder := filepath.Join(dir, start.Rules().Name())
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"0-0-9-9.mtb", "0-1-9-8.mtb"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("not a table"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	result, err := New(Perfect, engine.New(0), Sources{Tables: local.Open(dir)}, 1).Play(morris.NewGame(start), engine.Limits{Depth: 2})
	if err == nil || !result.Searched || !slices.Contains(start.Moves(), result.Move) {
		t.Errorf("played %q with error %v, want a legal move and an error", result.Move, err)
	}
}

func TestTheStepAfterAResult(t *testing.T) {
	for name, want := range map[Name][2]Name{ // after a loss, and after a win
		"easy": {"", "2"}, "2": {"easy", "3"}, "9": {"hard", "master"}, "master": {"9", Perfect},
		Unbeatable: {"master", ""}, Perfect: {"master", ""}, Novice: {},
	} {
		for i, won := range []bool{false, true} {
			if next, ok := name.After(won); next != want[i] || ok != (next != "") {
				t.Errorf("%s, won %t: got %q (%t), want %q", name, won, next, ok, want[i])
			}
		}
	}
}
