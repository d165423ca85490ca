package morris_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

func TestBoardsHaveTheModelsLinksAndMills(t *testing.T) {
	for v, want := range map[morris.Variant][3]int{morris.Nine: {24, 32, 16}, morris.Six: {16, 20, 8}, morris.Twelve: {24, 40, 20}, morris.Morabaraba: {24, 40, 20}, morris.Lasker: {24, 32, 16}} {
		plain, ends := newModel(morris.Rules{Variant: v}), 0
		for a := range v.Board().Points().All() {
			ends += v.Board().Neighbours(a.Set()).Len()
			for b := range v.Board().Points().All() {
				if got := v.Board().Neighbours(a.Set()).Has(b); got != plain.linked(a.String(), b.String()) {
					t.Errorf("%s men's: %s linked to %s is %v", v, a, b, got)
				}
			}
		}
		mills := slices.Compact(slices.Sorted(slices.Values(v.Board().Mills())))
		for _, mill := range mills {
			if !plain.inMill(mill.First().String(), strings.Fields(mill.String())) || mill.Len() != 3 {
				t.Errorf("%s men's: %s is no mill", v, mill)
			}
		}
		if got := [3]int{v.Board().Points().Len(), ends / 2, len(mills)}; got != want {
			t.Errorf("%s men's: got %v points, links and mills, want %v", v, got, want)
		}
	}
}

func TestRanksAreInReadingOrder(t *testing.T) {
	for _, v := range morris.Variants() {
		ranks := v.Board().Ranks()
		for i, rank := range ranks {
			var names []string
			for _, p := range rank {
				names = append(names, p.String())
			}
			digit := rune('0' + len(ranks) - i)
			if !slices.IsSorted(names) || strings.Count(strings.Join(names, ""), string(digit)) != len(rank) {
				t.Errorf("%s men's: rank %c is %v", v, digit, names)
			}
		}
	}
}

// lastOfLines returns each point of a line whose other points are all in s.
func lastOfLines(lines []morris.Set, s morris.Set) (points morris.Set) {
	for _, line := range lines {
		for p := range line.All() {
			if line&^p.Set()&^s == 0 {
				points |= p.Set()
			}
		}
	}
	return points
}

func TestTheShiftsAgreeWithEachBoardsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range morris.Variants() {
		for range 10_000 {
			b, s := v.Board(), morris.Set(random.Uint64()&random.Uint64())&v.Board().Points()
			want := [...]morris.Set{lastOfLines(b.Links(), s), lastOfLines(b.Mills(), s), s & lastOfLines(b.Mills(), s)}
			if got := [...]morris.Set{b.Neighbours(s), b.Closers(s), b.InMills(s)}; got != want {
				t.Fatalf("%s, %s: the neighbours, closers and mills are %q, want %q", v, s, got, want)
			}
		}
	}
}

func TestCoordinatesCountFromA1(t *testing.T) {
	board := morris.Six.Board()
	if file, rank := board.Coordinates(must(morris.Six.ParsePoint("e3"))); file != 4 || rank != 2 || board.Size() != 5 {
		t.Errorf("e3 is at %d, %d of %d", file, rank, board.Size())
	}
}

func TestAnUnknownVariantIsNotNineMens(t *testing.T) {
	for _, v := range []morris.Variant{morris.Variant(len(morris.Variants())), 7, 255} {
		rules, d6 := morris.Rules{Variant: v}, standard.Start().Moves()[0]
		wantError(t, rules.Validate(), "unknown variant")
		if _, err := rules.Start().Play(d6); err == nil || len(rules.Start().Moves()) > 0 {
			t.Errorf("variant %d can be played", v)
		}
		if v.Board().Points() != 0 || v.Stones() != 0 || len(v.Board().Mills())+len(v.Board().Ranks()) > 0 || strings.Contains(rules.String()+rules.Name(), "nine") {
			t.Errorf("variant %d is %v, with the points %s", v, rules, v.Board().Points())
		}
	}
}
