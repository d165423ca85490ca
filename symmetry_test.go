package morris_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
)

func TestSymmetriesDifferAndKeepTheLines(t *testing.T) {
	for _, v := range morris.Variants() {
		b, seen := v.Board(), map[[64]morris.Point]bool{}
		for _, s := range b.Symmetries() {
			for _, lines := range [][]morris.Set{b.Links(), b.Mills()} {
				for _, line := range lines {
					if !slices.Contains(lines, s.Set(line)) {
						t.Errorf("%v: symmetry %d takes the line %v to %v", v, s, line, s.Set(line))
					}
				}
			}
			var images [64]morris.Point
			for p := range b.Points().All() {
				images[p] = s.Point(p)
				if back := s.Inverse().Point(s.Point(p)); back != p {
					t.Errorf("%v: symmetry %d and its inverse take %v to %v", v, s, p, back)
				}
			}
			seen[images] = true
		}
		if len(seen) != 16 {
			t.Errorf("%v has %d different symmetries, want 16", v, len(seen))
		}
	}
}

func TestSymmetriesAreNumberedAsDocumented(t *testing.T) {
	want := []string{"a7 d7", "g7 g4", "g1 d1", "a1 a4", "a7 a4", "g7 d7", "g1 g4", "a1 d1", "c5 d5", "e5 e4", "e3 d3", "c3 c4", "c5 c4", "e5 d5", "e3 e4", "c3 d3"}
	a7, d7 := must(morris.Nine.ParsePoint("a7")), must(morris.Nine.ParsePoint("d7"))
	for i, s := range morris.Nine.Board().Symmetries() {
		if got := s.Point(a7).String() + " " + s.Point(d7).String(); got != want[i] || int(s) != i {
			t.Errorf("symmetry %d, at %d, takes a7 and d7 to %s, want %s", s, i, got, want[i])
		}
	}
}

func TestTheImageOfAGameIsAGame(t *testing.T) {
	random, barred := rand.New(rand.NewPCG(1, 1)), 0
	for _, v := range morris.Variants() {
		for _, s := range v.Board().Symmetries() {
			for p := (morris.Rules{Variant: v, Flying: true, DrawLimit: 50}).Start(); !p.Over(); {
				moves := p.Moves()
				m := moves[random.IntN(len(moves))]
				got, err := s.Position(p).Play(morris.Move{From: s.Point(m.From), To: s.Point(m.To), Take: s.Point(m.Take)})
				if p = p.After(m); err != nil || got != s.Position(p) {
					t.Fatalf("%v, symmetry %d: the image of %v leads to %v (%v), want %v", v, s, m, got, err, s.Position(p))
				}
				if p.Barred(p.Turn()) != (morris.Move{}) {
					barred++
				}
			}
		}
	}
	if barred == 0 {
		t.Error("no game had a barred slide")
	}
}
