package tablebase_test

import (
	"io/fs"
	"slices"
	"sync/atomic"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
)

// A partial source hides some of another's tables.
type partial struct {
	tablebase.Source
	hidden map[string]bool
}

func (s partial) ReadAt(name string, p []byte, off int64) (int, error) {
	if s.hidden[name] {
		return 0, fs.ErrNotExist
	}
	return s.Source.ReadAt(name, p, off)
}

func without(source tablebase.Source, rules morris.Rules, hides func(sector.Sector) bool) *tablebase.Tables {
	hidden := map[string]bool{}
	for _, sec := range sector.All(rules.Variant) {
		hidden[tablebase.FileName(rules, sec, 0)] = hides(sec)
	}
	return tablebase.New(partial{source, hidden})
}

func packOf(t *testing.T, rules morris.Rules) tablebase.Source {
	t.Helper()
	data, err := fs.ReadFile(local.Packs, tablebase.PackName(rules))
	if err != nil {
		t.Fatal(err)
	}
	pack, err := tablebase.ReadPack(data)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestACompactSetGivesTheSameVerdicts(t *testing.T) {
	sources := map[morris.Rules]tablebase.Source{}
	for _, rules := range tablebase.Packed() {
		sources[rules] = packOf(t, rules)
	}
	if *large != "" {
		sources[morris.DefaultRules()] = local.Dir(*large)
	}
	for rules, source := range sources {
		positions, compact := randomPositions(rules, 100), without(source, rules, spare)
		want, err := tablebase.New(source).ProbeAll(positions)
		if err != nil || slices.Contains(want, tablebase.Verdict{}) {
			t.Fatalf("%v is not solved: %v", rules, err)
		}
		all, err := compact.ProbeAll(positions)
		if err != nil {
			t.Fatal(err)
		}
		for i, p := range positions {
			if one, err := compact.Probe(p); one != want[i] || all[i] != want[i] {
				t.Fatalf("%v: %v alone (%v) and %v among others, want %v", p, one, err, all[i], want[i])
			}
		}
	}
}

// A counting source lacks one table, and notes how often that is asked for.
type counting struct {
	tablebase.Source
	name  string
	reads atomic.Int32
}

func (s *counting) ReadAt(name string, p []byte, off int64) (int, error) {
	if name == s.name {
		s.reads.Add(1)
		return 0, fs.ErrNotExist
	}
	return s.Source.ReadAt(name, p, off)
}

func TestATableThatIsLeftOutIsAskedForOnce(t *testing.T) {
	p := six.Start().After(six.Start().Moves()[0])
	source := &counting{Source: packOf(t, six), name: tablebase.FileName(six, sector.Of(p), 0)}
	tables := tablebase.New(source)
	for range 3 {
		if got, err := tables.Probe(p); got.Value == tablebase.Unknown || source.reads.Load() != 1 {
			t.Fatalf("got %v (%v) after %d reads", got, err, source.reads.Load())
		}
	}
}

func TestNothingIsDerivedFromTablesThatAreNotThere(t *testing.T) {
	mayWin := position(t, six, "WW./.../B..W/.B./BB. w 0 0 0")
	for name, hides := range map[string]func(sector.Sector) bool{
		"an unfinished solve":       func(sec sector.Sector) bool { return spare(sec) || sec.Placing() },
		"a table that is not spare": func(sec sector.Sector) bool { return spare(sec) || sec == sector.Of(mayWin).AfterQuiet() },
	} {
		if got, err := without(packOf(t, six), six, hides).Probe(mayWin); got.Value != tablebase.Unknown || err != nil {
			t.Errorf("%s: got %v (%v), want unknown", name, got, err)
		}
	}
}

func spare(sec sector.Sector) bool { return tablebase.Spare(morris.Six, sec) }
