package sector

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
)

var variants = []morris.Variant{morris.Nine, morris.Six, morris.Twelve, morris.Lasker}

func TestAllHoldsEveryValidSectorAfterItsSuccessors(t *testing.T) {
	for _, v := range variants {
		all, board, valid := All(v), BoardOf(v), 0
		const most = 13
		for n := range most * most * most * most {
			s := Sector{n % most, n / most % most, n / most / most % most, n / most / most / most}
			if s.Mover+s.Other > board.Points {
				continue
			}
			mover, other := Mask(1)<<s.Mover-1, (Mask(1)<<s.Other-1)<<s.Mover
			p, err := s.Position(morris.Rules{Variant: v}, board.Set(mover), board.Set(other))
			if err != nil || s.Over() {
				continue
			}
			valid++
			at := slices.Index(all, s)
			if at < 0 || Of(p) != s {
				t.Fatalf("%v: sector %v is at %d, and its position is in %v", v, s, at, Of(p))
			}
			if next := slices.Index(all, s.AfterQuiet()); next < 0 || next > at+1 || s.Placing() && next > at {
				t.Errorf("%v: %v comes before %v", v, s, s.AfterQuiet())
			}
			if slices.Index(all, s.AfterCapture()) > at {
				t.Errorf("%v: %v comes before %v", v, s, s.AfterCapture())
			}
			if s.Slides(v) && (slices.Index(all, s.Mirror()) > at+1 || slices.Index(all, s.Mirror().LessOne()) > at) {
				t.Errorf("%v: %v comes before what its slides lead to", v, s)
			}
		}
		if valid != len(all) || all[len(all)-1] != Of(morris.Rules{Variant: v}.Start()) {
			t.Errorf("%v: %d sectors ending with %v, want %d ending with the start", v, len(all), all[len(all)-1], valid)
		}
	}
}

func TestImagesAreThoseOfTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range variants {
		b, symmetries := BoardOf(v), v.Board().Symmetries()
		if len(symmetries) != Symmetries {
			t.Fatalf("%v has %d symmetries", v, len(symmetries))
		}
		for range 100 {
			m := Mask(random.Uint32()) & b.Full
			for i, s := range symmetries {
				if got, want := b.Set(b.Image(i, m)), s.Set(b.Set(m)); got != want {
					t.Fatalf("%v: symmetry %d takes %v to %v, want %v", v, i, b.Set(m), got, want)
				}
			}
		}
	}
}

func TestRowsAgreeWithTryingEverySet(t *testing.T) {
	for _, v := range variants {
		b := BoardOf(v)
		for stones := range 7 {
			var want []Mask
			sets := 0
			for m := range Subsets(b.Points, stones) {
				least := m
				for s := range Symmetries {
					least = min(least, b.Image(s, m))
				}
				if least == m {
					want, sets = append(want, m), sets+b.Weight(m)
				}
			}
			if !slices.Equal(b.Rows(stones), want) || sets != Choose(b.Points, stones) {
				t.Errorf("%v, %d stones: %d rows for %d sets, want %d for %d", v, stones, len(b.Rows(stones)), sets, len(want), Choose(b.Points, stones))
			}
		}
	}
}

func TestRankCountsSubsets(t *testing.T) {
	for k := range 7 {
		rank := 0
		for m := range Subsets(14, k) {
			if m.Len() != k || Rank(m) != rank || Unrank(rank, k) != m {
				t.Fatalf("subset %d of size %d is %b, with rank %d", rank, k, m, Rank(m))
			}
			rank++
		}
		if rank != Choose(14, k) {
			t.Errorf("%d subsets of size %d, want %d", rank, k, Choose(14, k))
		}
	}
}

func TestARowAndColumnAreAnImageOfThePosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		v := variants[random.IntN(len(variants))]
		b := BoardOf(v)
		var sets [2]Mask
		points := random.Perm(b.Points)
		for side := range sets {
			for range random.IntN(v.Stones() + 1) {
				sets[side], points = sets[side]|1<<points[0], points[1:]
			}
		}
		row, column := b.Locate(sets[0], sets[1])
		first := b.Rows(sets[0].Len())[row]
		second := Unpack(Unrank(column, sets[1].Len()), b.Full&^first)
		found := false
		for s := range Symmetries {
			found = found || b.Image(s, sets[0]) == first && b.Image(s, sets[1]) == second
		}
		if !found {
			t.Fatalf("%v: %b and %b are located at %b and %b", v, sets[0], sets[1], first, second)
		}
	}
}
