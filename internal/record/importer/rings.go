package record

import (
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// South Africa's notation for Morabaraba names a point by its ring, E, A or R from the outside
// in, and its number, clockwise from the top left corner. Six of those names are also points of
// the grid, and not the same ones, so only the moves can tell which notation a record is in.

const (
	ringLetters = "EAR"
	ringPoints  = "a7d7g7g4g1d1a1a4" + "b6d6f6f4f2d2b2b4" + "c5d5e5e4e3d3c3c4"
)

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
func (s spot) fromRings() (named spot, ok bool) {
	ring := strings.IndexByte(ringLetters, s.letter&^0x20)
	if ring < 0 || s.digit < '1' || s.digit > '8' {
		return s, false
	}
	name := ringPoints[ring*16+int(s.digit-'1')*2:]
	return spot{name[0], name[1]}, true
}

// fromRings returns the move with the grid's names.
func (m draftMove) fromRings() (draftMove, error) {
	for _, s := range [...]*spot{&m.from, &m.to, &m.take} {
		var ok bool
		if *s, ok = s.fromRings(); !ok && *s != (spot{}) {
			return m, fault.New("noRingPoint", "South Africa's rings have no point %s: want E, A or R and 1 to 8", strings.ToUpper(s.String()))
		}
	}
	return m, nil
}

// inCapitals reports whether no point of d's moves has a small letter.
func (d *draft) inCapitals() bool {
	return !slices.ContainsFunc(d.moves, func(m draftMove) bool { return max(m.from.letter, m.to.letter, m.take.letter) >= 'a' })
}

// mentionsRings reports whether a word of text is a move in the rings, or nearly one: R5, RR5 or 5R.
func mentionsRings(text string) bool {
	const digits = "12345678"
	for word := range strings.FieldsFuncSeq(text, partsWords) {
		if strings.ContainsAny(word, ringLetters) && strings.ContainsAny(word, digits) && span(word, ringLetters+digits+"xX") >= len(word)-1 {
			return true
		}
	}
	return false
}

// setNotation applies the Notation tags that name one, and takes them out of the others. Our
// own records are on the grid, so in them such a tag is a player's own.
func (h *header) setNotation(line int) *Error {
	var others []Tag
	for _, tag := range h.others {
		value := strings.ToLower(strings.TrimSpace(tag.Value))
		if h.format != "" || !strings.EqualFold(tag.Name, "Notation") || value != gridNotation && value != ringsNotation {
			others = append(others, tag)
		} else if refusal := h.apply("notation", draftTag{Tag{tag.Name, value}, line}); refusal != nil {
			return refusal
		}
	}
	if h.others = others; h.notation == ringsNotation && h.rules.Variant != morris.Morabaraba {
		return &Error{Line: line, Err: errRingsNotRead}
	}
	return nil
}

// weighRings chooses between a draft's best attempt on the grid and its attempt in the rings.
// Only Morabaraba in capitals is ever read as rings unasked. Elsewhere they are named if they fit.
func (d *draft) weighRings(h *header, grid attempt) attempt {
	if h.format != "" || h.notation != "" || len(d.moves) == 0 {
		return grid
	}
	morabaraba, capitals := h.rules.Variant == morris.Morabaraba, d.inCapitals()
	if _, ok := d.moves[0].to.fromRings(); !ok || !morabaraba && !capitals {
		return grid
	}
	rules := h.rules
	rules.Variant = morris.Morabaraba
	start, err := h.start(rules)
	if err != nil || start.Rules() != rules {
		return grid
	}
	rings := d.try(h, start, true)
	fitsBetter := !grid.readable() && (rings.readable() || rings.Game.Len() > grid.Game.Len())
	inDoubt := grid.readable() && rings.readable()
	switch {
	case morabaraba && capitals && inDoubt:
		grid.refusal = &Error{Line: int(d.moves[0].line), Err: errRingsOrGrid}
	case morabaraba && capitals && fitsBetter:
		return rings
	case fitsBetter:
		grid.refusal.Aside = errRingsNotRead
	case inDoubt && h.variantOpen():
		grid.Notes = append(grid.Notes, errMayBeRings)
	}
	return grid
}
