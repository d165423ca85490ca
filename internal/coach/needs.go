package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// ExtractsFor names the extracts that sharpen the review of g where there are no large tables. It
// leaves out the endgames, which are large, and in which the search seldom errs.
func ExtractsFor(g *morris.Game) (names []string) {
	for i := range g.Len() {
		if p := g.PositionAt(i); p.Hand(p.Turn()) > 0 {
			names = append(names, tablebase.ExtractsFor(p)...)
		}
	}
	return slices.Compact(names)
}
