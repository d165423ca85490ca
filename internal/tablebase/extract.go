package tablebase

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// OpeningMoves is the number of moves from the start whose positions the extracts hold.
const OpeningMoves = 9

// An Extract is a few tables of the default rules, small enough to be part of every binary and
// site as one pack. Of a pair of moving sectors it has only the smaller table, and a search of one
// move recovers the other. tools/extracts copies them out of a solved set.
//
// The page keeps an extract for good, so one whose tables change needs a new name.
type Extract struct {
	Name    string // of its pack, under a site's tables folder
	Sectors []sector.Sector
}

// Extracts lists them: the opening, and then endgames, each after those that it leads to.
func Extracts() []Extract {
	var opening []sector.Sector
	for _, s := range sector.All(morris.Nine) {
		if 2*morris.Nine.Stones()-s.MoverHand-s.OtherHand <= OpeningMoves {
			opening = append(opening, s)
		}
	}
	of := func(mover, other int) sector.Sector { return sector.Sector{Mover: mover, Other: other} }
	return []Extract{
		{"extracts/opening.mtp", opening},
		{"extracts/few.mtp", []sector.Sector{of(3, 3), of(4, 3), of(3, 5), of(6, 3), of(4, 4), of(4, 5), of(5, 5)}},
		{"extracts/6v4.mtp", []sector.Sector{of(4, 6)}},
		{"extracts/7v3.mtp", []sector.Sector{of(7, 3)}},
		{"extracts/6v5.mtp", []sector.Sector{of(5, 6)}},
		{"extracts/7v4.mtp", []sector.Sector{of(7, 4)}},
	}
}

// Check tests that a pack has every table of the extract, and every checksum.
func (e Extract) Check(pack Source) error { return Check(pack, morris.DefaultRules(), e.Sectors...) }

// ExtractsFor names the extracts that rank p's moves. For an endgame they also hold all
// that can follow. It returns none if they do not cover p.
func ExtractsFor(p morris.Position) (names []string) {
	if p.Rules() != morris.DefaultRules() || p.Over() {
		return nil
	}
	here, covered := sector.Of(p), false
	for _, e := range Extracts() {
		if here.Placing() && slices.Contains(e.Sectors, here.AfterQuiet()) && here.AfterQuiet().Placing() {
			return []string{e.Name}
		}
		if slices.ContainsFunc(e.Sectors, func(s sector.Sector) bool { return leadsTo(here, s) }) {
			names = append(names, e.Name)
			covered = covered || slices.Contains(e.Sectors, here) || slices.Contains(e.Sectors, here.AfterQuiet())
		}
	}
	if !covered {
		return nil
	}
	return names
}

// leadsTo reports whether captures can lead from one moving sector to another's stones.
func leadsTo(from, to sector.Sector) bool {
	fewer := min(to.Mover, to.Other) <= min(from.Mover, from.Other) && max(to.Mover, to.Other) <= max(from.Mover, from.Other)
	return fewer && !from.Placing() && !to.Placing()
}

// OfExtracts returns the Tables of some extracts, each from [ReadPack].
func OfExtracts(packs ...Source) *Tables {
	t := New(FirstOf(packs))
	t.extracts = true
	return t
}
