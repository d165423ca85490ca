package importer

import (
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// South Africa's notation for Morabaraba names a point by its ring, E, A or R from the outside
// in, and its number, clockwise from the top left corner. Six of those names are also points of
// the grid, and not the same ones, so only the moves can tell which notation a record is in.
// Mind Sports South Africa names the first two rings. R is our reading of its "Restricted Ring".

const ringLetters = "EAR"

// ringPoint returns point i of a ring. Both count from 0, in the order of that notation.
func ringPoint(ring, i int) rawPoint {
	const names = "a7d7g7g4g1d1a1a4" + "b6d6f6f4f2d2b2b4" + "c5d5e5e4e3d3c3c4"
	return rawPoint{names[ring*16+i*2], names[ring*16+i*2+1]}
}

// The values of the Notation tag, which settles a record that is legal both ways.
const gridNotation, ringsNotation = "grid", "rings"

var (
	errRingsOrGrid = fault.New("ringsOrGrid", `the moves are legal both on the grid and in South Africa's rings, as two different games: `+
		`add the tag [Notation "grid"] or [Notation "rings"]`)
	errRingsNotRead = fault.New("ringsNotRead", `South Africa's rings are read only in capitals, under the tag [Variant "Morabaraba"]`)
	errMayBeRings   = fault.New("mayBeRings", `the moves are read on the grid, but are legal in South Africa's rings too: `+
		`for those, add the tags [Variant "Morabaraba"] and [Notation "rings"]`)
)

// fromRings returns the grid's name for a point of the rings, written in either case.
func (p rawPoint) fromRings() (named rawPoint, ok bool) {
	ring := strings.IndexByte(ringLetters, p.letter&^0x20)
	if ring < 0 || p.digit < '1' || p.digit > '8' {
		return p, false
	}
	return ringPoint(ring, int(p.digit-'1')), true
}

// fromRings returns the move with the grid's names.
func (m rawMove) fromRings() (rawMove, error) {
	for _, p := range [...]*rawPoint{&m.from, &m.to, &m.take} {
		var ok bool
		if *p, ok = p.fromRings(); !ok && *p != (rawPoint{}) {
			return m, fault.New("noRingPoint", "South Africa's rings have no point %s: want E, A or R and 1 to 8", strings.ToUpper(p.String()))
		}
	}
	return m, nil
}

// inCapitals reports whether no point of the moves has a small letter.
func (raw *rawGame) inCapitals() bool {
	return !slices.ContainsFunc(raw.moves, func(m rawMove) bool { return max(m.from.letter, m.to.letter, m.take.letter) >= 'a' })
}

// mentionsRings reports whether a word of text is a move in the rings, or nearly one: R5, RR5 or 5R.
func mentionsRings(text string) bool {
	const digits = "12345678"
	for word := range strings.FieldsFuncSeq(text, separatesWords) {
		if strings.ContainsAny(word, ringLetters) && strings.ContainsAny(word, digits) && span(word, ringLetters+digits+"xX") >= len(word)-1 {
			return true
		}
	}
	return false
}

// chooseNotation chooses between a game's best attempt on the grid and an attempt in the rings.
// Without a Notation tag, only Morabaraba in capitals is read as rings, and it is refused if it
// is legal both ways. In any other game that fits the rings, the error or a note says so.
func (raw *rawGame) chooseNotation(h *header, grid attempt) attempt {
	if h.Format != "" || h.notation != "" || len(raw.moves) == 0 {
		return grid
	}
	morabaraba, capitals := h.Rules.Variant == morris.Morabaraba, raw.inCapitals()
	if _, ok := raw.moves[0].to.fromRings(); !ok || !morabaraba && !capitals {
		return grid
	}
	start, err := h.Start(morris.Morabaraba)
	if err != nil || start.Rules().Variant != morris.Morabaraba {
		return grid
	}
	rings := raw.try(h, start, true)
	fitsBetter := !grid.readable() && (rings.readable() || rings.Game.Len() > grid.Game.Len())
	inDoubt := grid.readable() && rings.readable()
	switch {
	case morabaraba && capitals && inDoubt:
		grid.refusal = &record.Error{Line: int(raw.moves[0].line), Err: errRingsOrGrid}
	case morabaraba && capitals && fitsBetter:
		return rings
	case fitsBetter:
		grid.refusal.Aside = errRingsNotRead
	case inDoubt && h.variantOpen():
		grid.Notes = append(grid.Notes, errMayBeRings)
	}
	return grid
}
