package morris_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

func TestBoardsHaveTheModelsLinksAndMills(t *testing.T) {
	for v, want := range map[morris.Variant][3]int{morris.Nine: {24, 32, 16}, morris.Six: {16, 20, 8}} {
		plain, ends := newModel(morris.Rules{Variant: v}), 0
		for a := range v.Points().All() {
			ends += a.Set().Neighbours().Len()
			for b := range v.Points().All() {
				if got := a.Set().Neighbours().Has(b); got != plain.linked(a.String(), b.String()) {
					t.Errorf("%s men's: %s linked to %s is %v", v, a, b, got)
				}
			}
		}
		mills := slices.Compact(slices.Sorted(slices.Values(v.Mills())))
		for _, mill := range mills {
			if !plain.inMill(mill.First().String(), strings.Fields(mill.String())) || mill.Len() != 3 {
				t.Errorf("%s men's: %s is no mill", v, mill)
			}
		}
		if got := [3]int{v.Points().Len(), ends / 2, len(mills)}; got != want {
			t.Errorf("%s men's: got %v points, links and mills, want %v", v, got, want)
		}
	}
}

func TestRanksAreInReadingOrder(t *testing.T) {
	for _, v := range []morris.Variant{morris.Nine, morris.Six} {
		ranks := v.Ranks()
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
