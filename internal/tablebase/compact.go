package tablebase

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// Spare reports whether a compact set leaves a sector's table out, because a search of one move
// can recover its verdicts. Those are the placing sectors whose hands differ, and the moving
// sectors in which the mover has fewer stones, which nearly always have the larger table of their
// pair.
//
// A spare sector's moves lead to tables that are kept, except that the last placement may lead to
// another spare one. That does not hold in Lasker morris, which has no spare tables.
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

// derive sets verdicts[i] to that of the best move of positions[i], for each i in wanted. Those
// positions share a sector that has no table. It does nothing unless that table was left out on
// purpose.
func (t *Tables) derive(positions []morris.Position, wanted []int, verdicts []Verdict) error {
	k := tableKey{positions[wanted[0]].Rules(), sector.Of(positions[wanted[0]])}
	if ok, err := t.isLeftOut(k); !ok {
		return err
	}
	t.leftOut.LoadOrStore(k, true)
	return t.setToBestMove(positions, wanted, verdicts)
}

// setToBestMove sets the wanted verdicts by a search of one move.
func (t *Tables) setToBestMove(positions []morris.Position, wanted []int, verdicts []Verdict) error {
	if len(wanted) == 0 {
		return nil
	}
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
