package solve

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// A step is what is solved at once: a placing sector, or a moving one with its mirror.
type step []sector.Sector

// steps lists a solve's steps in order. With maxStones above 0 they are only the
// moving sectors of up to so many stones.
func steps(v morris.Variant, maxStones int) (all []step) {
	for _, sec := range sector.All(v) {
		switch {
		case maxStones > 0 && (sec.Placing() || sec.Mover+sec.Other > maxStones):
		case sec.Placing():
			all = append(all, step{sec})
		case sec.Mover <= sec.Other:
			all = append(all, sec.Pair())
		}
	}
	return all
}

// An input is something that a step reads from an earlier one: a sector's
// values, or the values of the captures that lead to it.
type input struct {
	sector   sector.Sector
	captures bool
}

func (st step) inputs() (all []input) {
	for _, sec := range st {
		if sec.Placing() {
			all = append(all, input{sector: sec.AfterQuiet()})
		}
		if next := sec.AfterCapture(); sec.Other > 0 && !next.Over() {
			all = append(all, input{sector: next, captures: true})
		}
	}
	return all
}

// A schedule is the steps still to do.
type schedule []step

// needs reports whether a step reads in.
func (todo schedule) needs(in input) bool {
	return slices.ContainsFunc(todo, func(st step) bool { return slices.Contains(st.inputs(), in) })
}
