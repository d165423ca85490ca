package solve

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// A job is the sectors that are solved together: a sector with slides and its mirror, or a single
// sector in which the mover can only place.
type job struct {
	sectors []sector.Sector
	slides  bool

	// below are the moving sectors that its captures may lead to while a slide is barred.
	below []sector.Sector
}

// jobs lists a solve's jobs in order.
func (o Options) jobs() (all jobList) {
	v := o.Rules.Variant
	for rest := sector.All(v); len(rest) > 0; {
		sec := rest[0]
		j := job{sectors: rest[:1], slides: sec.Slides(v)}
		if j.slides {
			j.sectors, j.below = sec.Pair(), searchedBelow(o.Rules, sec)
		}
		hands := sec.MoverHand + sec.OtherHand
		if o.MaxStones == 0 || (hands == 0 || o.withHands) && sec.Mover+sec.Other+hands <= o.MaxStones {
			all = append(all, j)
		}
		rest = rest[len(j.sectors):]
	}
	return all
}

// An input is something that a job reads from earlier ones.
type input struct {
	kind   inputKind
	sector sector.Sector
}

type inputKind uint8

const (
	valuesOf       inputKind = iota // the sector's values
	capturesInto                    // the values of the captures that lead to it
	placementsFrom                  // the values of its best placements
)

// inputs returns what a job reads. In Lasker morris, where the mover may place or slide, the
// placements are valued as early as possible, because that replaces two inputs with one.
func (j job) inputs() (all []input) {
	if !j.slides {
		return placementInputs(j.sectors[0])
	}
	for _, sec := range j.sectors {
		if all = appendCaptures(all, sec.Mirror()); sec.Placing() {
			all = append(all, input{placementsFrom, sec})
		}
	}
	for _, sec := range j.below {
		all = append(all, input{valuesOf, sec})
	}
	return all
}

func placementInputs(sec sector.Sector) []input {
	return appendCaptures([]input{{valuesOf, sec.AfterQuiet()}}, sec.AfterQuiet())
}

// appendCaptures appends the input that values the moves which close a mill and so reach sec
// before they take a stone. There is none if no stone can be taken, or if taking one ends the
// game.
func appendCaptures(all []input, sec sector.Sector) []input {
	if sec.Mover == 0 || sec.LessOne().Over() {
		return all
	}
	return append(all, input{capturesInto, sec.LessOne()})
}

// outputs returns the inputs that can be made once a sector is solved.
func outputs(sec sector.Sector) []input {
	return []input{{valuesOf, sec}, {placementsFrom, sec.BeforePlacement()}, {capturesInto, sec}}
}

// maxHeld is the most positions that are kept for later jobs, at two bits each, in memory and on
// disk together. Beyond it, the values of captures are made from the tables when they are needed.
const maxHeld = 16_000_000_000

// worthHolding reports whether to make an input now, with others held already.
func (in input) worthHolding(rules morris.Rules, others map[input]bool, most int64) bool {
	for other := range others {
		if !other.isPinned(rules) {
			most -= other.slots(sector.BoardOf(rules.Variant))
		}
	}
	return in.kind != capturesInto || most > 0 || in.isPinned(rules)
}

// A jobList is the jobs still to do.
type jobList []job

// readers counts the jobs that read each input.
func (todo jobList) readers() map[input]int {
	readers := map[input]int{}
	for _, j := range todo {
		for _, in := range j.inputs() {
			readers[in]++
		}
	}
	return readers
}
