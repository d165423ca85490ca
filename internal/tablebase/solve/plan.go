package solve

import (
	"iter"

	"example.com/morris/internal/tablebase/sector"
)

// A job is what is solved at once: a sector with slides and its mirror, or a sector in
// which the mover can only place.
type job struct {
	sectors []sector.Sector
	slides  bool
}

// jobs lists a solve's steps in order.
func (o Options) jobs() (all jobList) {
	v := o.Rules.Variant
	for rest := sector.All(v); len(rest) > 0; {
		sec := rest[0]
		j := job{rest[:1], sec.Slides(v)}
		if j.slides {
			j.sectors = sec.Pair()
		}
		hands := sec.MoverHand + sec.OtherHand
		if o.MaxStones == 0 || (hands == 0 || o.withHands) && sec.Mover+sec.Other+hands <= o.MaxStones {
			all = append(all, j)
		}
		rest = rest[len(j.sectors):]
	}
	return all
}

// An input is something that a step reads from earlier ones.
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

// inputs returns what a step reads. Where placing is only one choice, the placements are
// valued as soon as they can be, since that frees two inputs for one.
func (j job) inputs() (all []input) {
	if !j.slides {
		return placementInputs(j.sectors[0])
	}
	for _, sec := range j.sectors {
		if all = appendCaptures(all, sec.Mirror()); sec.Placing() {
			all = append(all, input{placementsFrom, sec})
		}
	}
	return all
}

func placementInputs(sec sector.Sector) []input {
	return appendCaptures([]input{{valuesOf, sec.AfterQuiet()}}, sec.AfterQuiet())
}

// appendCaptures appends the input for the moves that lead to sec but for their capture,
// unless there is nothing to take or taking it ends the game.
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

// maxHeld is how many positions are held before the values of captures are left to be
// made from the tables, when they are needed. It keeps Lasker morris under 8 GB.
const maxHeld = 16_000_000_000

// worthHolding reports whether to make an input now, with others held already.
func (in input) worthHolding(b *sector.Board, others iter.Seq[input], most int64) bool {
	for other := range others {
		most -= other.slots(b)
	}
	return in.kind != capturesInto || most > 0
}

// A jobList is the steps still to do.
type jobList []job

// readers counts the steps that read each input.
func (todo jobList) readers() map[input]int {
	readers := map[input]int{}
	for _, j := range todo {
		for _, in := range j.inputs() {
			readers[in]++
		}
	}
	return readers
}
