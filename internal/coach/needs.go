package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

// Needs are the files that sharpen a review where there are no large tables, by their names under
// a site's tables folder.
type Needs struct {
	Extracts []string
	Network  string // empty if the coach has none for the game
}

// NeedsOf returns what sharpens the review of g. Of the endgames it names only seven against
// three: the others are large, and the search seldom errs in them.
func NeedsOf(g *morris.Game) (needs Needs) {
	if hasNetwork(g.Rules()) {
		needs.Network = network.Coach.FileName()
	}
	for i := range g.Len() {
		p := g.PositionAt(i)
		white, black := p.Count(morris.White), p.Count(morris.Black)
		if p.Hand(p.Turn()) > 0 || min(white, black) == morris.MinStones && max(white, black) == 7 {
			needs.Extracts = append(needs.Extracts, tablebase.ExtractsFor(p)...)
		}
	}
	slices.Sort(needs.Extracts)
	needs.Extracts = slices.Compact(needs.Extracts)
	return needs
}

// hasNetwork reports whether [network.Coach] was trained on some rules, but for how they draw.
func hasNetwork(r morris.Rules) bool {
	return r.Variant == morris.Nine && r.Flying && network.Trusts(r)
}
