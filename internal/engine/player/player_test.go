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
	"example.com/morris/internal/tablebase"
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
		pl, played := New(Novice, nil, 1), map[string]bool{}
		for range 100 {
			result, err := pl.Play(p, engine.Limits{})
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
	folder := filepath.Join(dir, tablebase.Folder(start.Rules()))
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"0-0-9-9.mtb", "0-1-9-8.mtb"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("not a table"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	result, err := New(Perfect, local.Open(dir), 1).Play(start, engine.Limits{Depth: 2})
	if err == nil || !slices.Contains(start.Moves(), result.Move) {
		t.Errorf("played %q with error %v, want a legal move and an error", result.Move, err)
	}
}
