package tablebase

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// Spare reports whether a compact set leaves a sector's table out, as one that a move
// of search recovers: every other placement, and of each pair of moving sectors the one
// in which the weaker side moves, which is nearly always the larger.
//
// A spare sector's moves lead to tables that are kept. Only the last placement may
// lead to another spare one. That does not hold in Lasker morris, which so has none to spare.
func Spare(v morris.Variant, sec sector.Sector) bool {
	switch {
	case v.SlidesEarly():
		return false
	case sec.Placing():
		return sec.MoverHand != sec.OtherHand
	default:
		return sec.Mover < sec.Other
	}
}

// derive sets the verdicts on some positions of a sector that has no table, if it is
// left out on purpose. Each is that of the position's best move.
func (t *Tables) derive(positions []morris.Position, wanted []int, verdicts []Verdict) error {
	k := tableKey{positions[wanted[0]].Rules(), sector.Of(positions[wanted[0]])}
	if ok, err := t.isLeftOut(k); !ok {
		return err
	}
	t.leftOut.Store(k, true)
	picked := make([]morris.Position, len(wanted))
	for i, at := range wanted {
		picked[i] = positions[at]
	}
	ranked, err := t.RankAll(picked)
	for i, moves := range ranked {
		if AllKnown(moves) {
			verdicts[wanted[i]] = moves[0].Verdict
		}
	}
	return err
}

// isLeftOut reports whether a sector that has no table is a spare one of a complete set
// or, among extracts, the mirror of a moving sector that has one.
func (t *Tables) isLeftOut(k tableKey) (bool, error) {
	if t.extracts {
		mirror, err := t.stored(tableKey{k.rules, k.sector.AfterQuiet()})
		return !k.sector.Placing() && mirror != nil, err
	}
	if !Spare(k.rules.Variant, k.sector) {
		return false, nil
	}
	return t.Complete(k.rules)
}
