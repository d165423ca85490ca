package site

import (
	"errors"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve"
	"example.com/morris/internal/terminal/progress"
)

func TestSixMensIsSolvedOutOfTheBox(t *testing.T) {
	s := testSiteWithData(t)
	for _, flying := range []bool{true, false} {
		rules := morris.Rules{Variant: morris.Six, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
		pack, err := tablebase.ReadPack(get(s, "/tables/"+tablebase.PackName(rules)).Body.Bytes())
		if err != nil {
			t.Fatal(err)
		}
		if verdict, err := tablebase.New(pack).Probe(rules.Start()); verdict.Value != tablebase.Draw {
			t.Errorf("%s: got %v (%v), want a draw", rules, verdict, err)
		}
	}
}

func TestMastersDataIsServed(t *testing.T) {
	s := testSiteWithData(t)
	if _, err := engine.ParseKnowledge(get(s, "/tables/master.bin").Body.Bytes()); err != nil {
		t.Error(err)
	}
}

func TestUnbeatablesPartsAreServed(t *testing.T) {
	s := testSiteWithData(t)
	for folder, flying := range map[string]bool{"/tables/unbeatable/": true, "/tables/unbeatable-nofly/": false} {
		index, _, err := strategy.ParseIndex(get(s, folder+"index.bin").Body.Bytes())
		if err != nil || len(index.Parts) == 0 || index.Rules.Flying != flying {
			t.Fatal(folder, index, err)
		}
		for _, part := range index.Parts {
			if err := part.Check(get(s, folder+part.Name()).Body.Bytes()); err != nil {
				t.Error(folder, part.Name(), err)
			}
		}
	}
}

// The site lists the public names itself. This holds them to the solver's.
func TestEveryNineMensTableHasAPublicName(t *testing.T) {
	for _, flying := range []bool{true, false} {
		rules := morris.Rules{Variant: morris.Nine, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
		for _, sec := range sector.All(morris.Nine) {
			for _, volume := range []int{0, 1, 12} {
				if name := tablesPrefix + tablebase.FileName(rules, sec, volume); !isLargeTable(name) {
					t.Fatalf("%s would not be served", name)
				}
			}
		}
	}
	if start := morris.DefaultRules().Start(); tablesPrefix+tablebase.FileName(start.Rules(), sector.Of(start), 0) != last {
		t.Errorf("%s is not the empty board's table", last)
	}
}

func TestOneWrongBitInATableStopsAnExport(t *testing.T) {
	tables, out := t.TempDir(), t.TempDir()
	if err := solve.Run(t.Context(), solve.Options{Rules: morris.DefaultRules(), Dir: tables, MaxStones: 6}, progress.Silent{}); err != nil {
		t.Fatal(err)
	}
	s, err := newSite(testDist(), tables, "")
	if err != nil {
		t.Fatal(err)
	}
	export(t, s, out)
	good := readTree(t, out)[table]
	damaged := []byte(good)
	damaged[len(damaged)-9] ^= 1
	writeFile(t, tables, strings.TrimPrefix(table, tablesPrefix), string(damaged))
	if _, err := s.Export(t.Context(), out, func(_, _ int64) {}); !errors.Is(err, tablebase.ErrDamaged) || readTree(t, out)[table] != good {
		t.Errorf("got error %v, want the published table kept", err)
	}
}

func TestACompactExportLeavesOutTheSpareTables(t *testing.T) {
	tables, out, rules := t.TempDir(), t.TempDir(), morris.Rules{Variant: morris.Six, DrawLimit: 30}
	s, err := newSite(testDist(), tables, "")
	if err != nil {
		t.Fatal(err)
	}
	compact := func() error {
		_, err := s.ExportCompact(t.Context(), out, rules, func(_, _ int64) {})
		return err
	}
	if err := compact(); err == nil || !strings.Contains(err.Error(), "morris solve") || len(readTree(t, out)) > 0 {
		t.Errorf("with no tables: got %v, want a refusal", err)
	}
	for _, options := range []solve.Options{{Rules: rules, Dir: tables}, {Rules: morris.DefaultRules(), Dir: tables, MaxStones: 6}} {
		if err := solve.Run(t.Context(), options, progress.Silent{}); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(compact(), compact()); err != nil {
		t.Fatal(err)
	}
	tree := readTree(t, out)
	for _, sec := range sector.All(rules.Variant) {
		if name := tablesPrefix + tablebase.FileName(rules, sec, 0); (tree[name] == "") != tablebase.Spare(rules.Variant, sec) {
			t.Errorf("%s has %d bytes", name, len(tree[name]))
		}
	}
	if tree[table] != "" || tree[indexPage] == "" {
		t.Error("want the page, and no table of another rule set")
	}
	export(t, s, out)
	if err := compact(); err == nil || !strings.Contains(err.Error(), table) {
		t.Errorf("over a full export: got %v, want a refusal that names a table", err)
	}
}
