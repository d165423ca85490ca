package trained

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

// benchNodes changes with the engine's behaviour. Put the match that justifies a
// new value in the commit.
const benchNodes = 614549

func TestBench(t *testing.T) {
	nodes, took := engine.Bench(Knowledge(morris.Nine))
	t.Logf("%.0f nodes a second on %s", float64(nodes)/took.Seconds(), runtime.GOARCH)
	if nodes != benchNodes {
		t.Errorf("the bench has %d nodes, want %d", nodes, benchNodes)
	}
}

func TestEveryGameHasItsKnowledgeWithinBudget(t *testing.T) {
	for _, v := range morris.Variants() {
		f := network.FamilyOf(v)
		if k, size := Knowledge(v), len(Bytes(f)); k == nil || k.Family() != f || size > 4_000_000 {
			t.Errorf("%s has %d bytes, and gives %v for %v", f.FileName(), size, k, v)
		}
	}
}

func TestOnlyTheRulesOfTheTablesGetAProof(t *testing.T) {
	const ending = "WWW/W.W/.../....../.../B.B/.B. b 0 0 0"
	for name, want := range map[string]bool{
		"nine-fly-50": true, "nine-fly-40": false, "nine-fly-50-repetition": false, "nine-fly-50-takefrommills": false,
		"twelve-fly-50": true, "morabaraba-fly-50": false, "lasker-fly-50": true, "lasker-nofly-50": false,
	} {
		rules, _ := morris.ParseRules(name)
		p, err := rules.ParsePosition(ending)
		if err != nil {
			t.Fatal(err)
		}
		verdict, err := master().Tables(rules.Variant).Probe(p)
		if err != nil || (verdict.Value != tablebase.Unknown) != want {
			t.Errorf("%s: got %v with error %v", name, verdict, err)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	const version = len("morris master\n")
	changed := func(at int) []byte {
		data := slices.Clone(Bytes(network.Usual))
		data[at] ^= 2
		return data
	}
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":       {nil, engine.ErrNotKnowledge},
		"a web page":  {[]byte("<!doctype html>"), engine.ErrNotKnowledge},
		"newer":       {changed(version), engine.ErrKnowledgeVersion},
		"cut short":   {Bytes(network.Usual)[:1000], engine.ErrKnowledgeDamaged},
		"one bit off": {changed(len(Bytes(network.Usual)) / 2), engine.ErrKnowledgeDamaged},
		"checksum":    {changed(len(Bytes(network.Usual)) - 6), engine.ErrKnowledgeDamaged},
	} {
		if _, err := engine.ParseKnowledge(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
}

func FuzzParseKnowledge(f *testing.F) {
	f.Add(Bytes(network.Usual)[:200])
	f.Fuzz(func(t *testing.T, data []byte) {
		if k, err := engine.ParseKnowledge(data); (k == nil) == (err == nil) {
			t.Errorf("got %v with %v", k, err)
		}
	})
}

func master() *engine.Engine {
	e := engine.New(1)
	e.Learn(Knowledge)
	return e
}

// Six men's tables are always at hand, so there the book and the endgames can be
// held against the truth. One move of search leaves them to do all the work.
func TestSmallTablesKeepTheValue(t *testing.T) {
	e, tables, random := master(), local.Open(t.TempDir()), rand.New(rand.NewPCG(1, 1))
	rules := morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: exact.DrawLimit}
	critical := map[bool]int{}
	for range 300 {
		for p, ply := rules.Start(), 0; !p.Over(); ply++ {
			ranked, err := tables.Rank(p)
			if err != nil {
				t.Fatal(err)
			}
			inBook := ply < exact.BookPlies
			if best := ranked[0]; (inBook || p.Flies(p.Turn().Opponent())) && best.Value != ranked[len(ranked)-1].Value {
				critical[inBook]++
				m := e.Play(p, engine.Master, engine.Limits{Depth: 1}).Move
				got := ranked[slices.IndexFunc(ranked, func(r tablebase.Ranked) bool { return r.Move == m })]
				if got.Value != best.Value || got.Value == tablebase.Win && got.Plies != best.Plies {
					t.Fatalf("%v: played %v, but the best is %v", p, got, best)
				}
			}
			p = p.After(ranked[random.IntN(len(ranked))].Move)
		}
	}
	if critical[true] < 20 || critical[false] < 20 {
		t.Errorf("only %d positions in the book and %d endgames had a wrong move", critical[true], critical[false])
	}
}

func TestMasterVariesItsOpening(t *testing.T) {
	e, seen := master(), map[morris.Position]bool{}
	for range 20 {
		p := morris.DefaultRules().Start()
		for range 4 {
			p = p.After(e.Play(p, engine.Master, engine.Limits{Nodes: 2000}).Move)
		}
		seen[p] = true
	}
	if len(seen) < 15 {
		t.Errorf("20 games had only %d openings", len(seen))
	}
}
