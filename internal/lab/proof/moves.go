package proof

import (
	"math/bits"
	"slices"

	"example.com/morris"
)

// slides numbers the moves along a link, of which a board has at most 64.
type slides struct {
	ends   [64]mask // the two points of each
	byByte [3][256]slideSets
}

// slideSets are the slides that some stones take part in, with a bit for each slide.
type slideSets struct {
	leaving, entering uint64

	// A slide can close a mill with only one pair of other stones. These are the slides
	// for which the first of that pair is there, and those for which the second is.
	first, second uint64
}

func (b *board) findSlides() {
	var byPoint [maxPoints]slideSets
	var slide int
	for from := range b.points {
		for rest := b.neighbours[from]; rest != 0; rest &= rest - 1 {
			to, bit := rest.first(), uint64(1)<<slide
			b.slides.ends[slide] = 1<<from | 1<<to
			byPoint[from].leaving |= bit
			byPoint[to].entering |= bit
			if i := slices.IndexFunc(b.mills[to][:], func(mill mask) bool { return mill>>from&1 == 0 }); i >= 0 {
				pair := b.mills[to][i] &^ rest.lowest()
				byPoint[pair.first()].first |= bit
				byPoint[(pair &^ pair.lowest()).first()].second |= bit
			}
			slide++
		}
	}
	for i := range b.slides.byByte {
		for stones := mask(1); stones < 256; stones++ {
			b.slides.byByte[i][stones] = b.slides.byByte[i][stones&(stones-1)].union(byPoint[8*i+stones.first()])
		}
	}
}

func (c slideSets) union(d slideSets) slideSets {
	return slideSets{c.leaving | d.leaving, c.entering | d.entering, c.first | d.first, c.second | d.second}
}

func (s *slides) of(stones mask) slideSets {
	return s.byByte[0][uint8(stones)].union(s.byByte[1][uint8(stones>>8)]).union(s.byByte[2][uint8(stones>>16)])
}

// A generator lists the moves from positions of a sector in which the other side has the
// stones of one row. A quiet move, which takes nothing, stays in that row.
type generator struct {
	layout // of the positions after a quiet move
	sector

	other, free, takeable mask
	mapping               mapping
	unblocked             uint64   // the slides that the other side leaves room for
	changes               [64]mask // the two points of each of those, packed

	quiet []uint32   // the column after each quiet move
	mills []mask     // the mover's stones after each move that closes a mill
	ends  []listEnds // of each position's moves
}

// listEnds is where one position's moves end in the generator's two lists.
type listEnds struct{ quiet, mills int }

func (g *generator) setRow(row int) {
	g.other = g.rowSets.rows[row]
	g.free, g.takeable, g.mapping = g.all&^g.other, g.board.takeable(g.other), g.mapToRow(g.other)
	blocked := g.slides.of(g.other)
	g.unblocked = ^blocked.entering
	for rest := ^(blocked.entering | blocked.leaving); rest != 0; rest &= rest - 1 {
		slide := bits.TrailingZeros64(rest)
		g.changes[slide] = g.pack(g.slides.ends[slide], g.free)
	}
}

// stonesIn returns the stones of a column of the row.
func (g *generator) stonesIn(column uint32) mask {
	return g.unpack(g.columnSets.masks[column], g.free)
}

// generate lists the moves of some positions, given the mover's stones in each.
func (g *generator) generate(movers []mask) {
	g.quiet, g.mills, g.ends = g.quiet[:0], g.mills[:0], g.ends[:0]
	for _, mover := range movers {
		switch {
		case g.InHand > 0:
			g.putDown(mover, g.free&^mover)
		case g.Flying && g.Mover == morris.MinStones:
			for rest := mover; rest != 0; rest &= rest - 1 {
				g.putDown(mover^rest.lowest(), g.free&^mover)
			}
		default:
			g.slide(mover)
		}
		g.ends = append(g.ends, listEnds{len(g.quiet), len(g.mills)})
	}
	if bits.OnesCount16(g.mapping.symmetries) > 1 {
		for i, column := range g.quiet {
			g.quiet[i] = g.column(g.mapping, g.stonesIn(column))
		}
	}
}

// putDown lists the moves that add one of the targets to some stones.
func (g *generator) putDown(stones, targets mask) {
	for ; targets != 0; targets &= targets - 1 {
		if moved := stones | targets.lowest(); g.takeable != 0 && g.inMill(moved, targets.first()) {
			g.mills = append(g.mills, moved)
		} else {
			g.quiet = append(g.quiet, g.columnSets.rank(g.pack(moved, g.free)))
		}
	}
}

func (g *generator) slide(mover mask) {
	c, packed := g.slides.of(mover), g.pack(mover, g.free)
	legal, closing := c.leaving&^c.entering&g.unblocked, c.first&c.second
	quiet, columns := g.quiet, g.columnSets.numbering
	for rest := legal &^ closing; rest != 0; rest &= rest - 1 {
		quiet = append(quiet, columns.rank(packed^g.changes[bits.TrailingZeros64(rest)]))
	}
	g.quiet = quiet
	for rest := legal & closing; rest != 0; rest &= rest - 1 {
		g.mills = append(g.mills, mover^g.slides.ends[bits.TrailingZeros64(rest)])
	}
}
