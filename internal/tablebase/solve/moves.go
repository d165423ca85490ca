package solve

import (
	"math/bits"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// rowMoves finds the columns of one row that have a move into a given set of columns. For a large
// set it sweeps the whole row a word at a time, and for a small one it visits each column.
type rowMoves struct {
	*worker
	*columns
	flies bool

	// The first sweep makes these.
	closing [sector.MaxPoints]bitrow.Row
	lifted  bitrow.Row
}

// A sweep of a row costs about as much as visiting one column in so many.
// Tuned on the sectors of 13 stones.
const visitCost = 48

// isSparse reports whether visiting count columns is quicker than a sweep. It never is for a side
// that flies, whose rows are short and whose moves are many.
func (m *rowMoves) isSparse(count int) bool { return !m.flies && count*visitCost < len(m.sets) }

// anyMill adds to dst the columns with a move into targets that closes a mill. If there is a row
// for shuttles, the moves that also leave a mill go there instead.
func (m *rowMoves) anyMill(dst, shuttles, targets bitrow.Row) {
	if m.Count(targets) > 0 {
		m.sweep(dst, shuttles, targets, true)
	}
}

// anyQuietMove adds to dst the columns with a quiet move into n.
func (m *rowMoves) anyQuietMove(dst bitrow.Row, n frontier) {
	switch {
	case n.count == 0:
	case m.isSparse(n.count):
		dst.SetAll(m.unmove(m.list(n.bits)))
	default:
		m.sweep(dst, nil, n.bits, false)
	}
}

// keepAffected drops from mayLose the columns that have no quiet move into n, if that is cheap.
// Only a column with such a move can just have lost its last escape.
func (m *rowMoves) keepAffected(mayLose bitrow.Row, n frontier) {
	if m.isSparse(n.count) && m.Count(mayLose) > n.count {
		touched := m.zeros(m.words)
		touched.SetAll(m.unmove(m.list(n.bits)))
		m.And(mayLose, mayLose, touched)
	}
}

// dropSliders drops from mayLose the columns that can slide to a point where none of their stones
// would close a mill. That needs no shuffle, and leaves few columns.
func (m *rowMoves) dropSliders(mayLose bitrow.Row) {
	closers, reached := m.closers(m.columns), m.scratch(m.words)
	for to, origins := range m.geometry.neighbours[:m.points] {
		if origins != 0 {
			m.Union(reached, m.hasAll, uint32(origins))
			m.AndNot(reached, reached, closers[to])
			m.And(reached, reached, m.lacks[to])
			m.AndNot(mayLose, mayLose, reached)
		}
	}
}

// dropEscapes drops from mayLose the columns that have a quiet move to a column not in refuted.
func (m *rowMoves) dropEscapes(mayLose, refuted bitrow.Row) {
	count := m.Count(mayLose)
	if count == 0 {
		return
	}
	escapes := m.zeros(m.words)
	if m.isSparse(count) {
		for _, column := range m.list(mayLose) {
			if m.canEscape(m.sets[column], refuted) {
				escapes.Set(column)
			}
		}
	} else {
		m.sweep(escapes, nil, m.without(m.all, refuted), false)
	}
	m.AndNot(mayLose, mayLose, escapes)
}

// sweep adds to dst the columns with a move into targets. It takes each move back in two halves:
// it lifts the stone from the point where it arrived, and puts it on a point that it can have come
// from. It keeps only the moves that closed a mill if mills is true, and otherwise only those that
// did not.
func (m *rowMoves) sweep(dst, shuttles, targets bitrow.Row, mills bool) {
	if m.stones == 0 {
		return
	}
	if m.closing[0] == nil {
		m.closing = m.closers(m.fewer)
	}
	g, words := &m.geometry, m.fewer.words
	linked := func(p int) sector.Mask {
		if m.flies {
			return (1<<m.points - 1) &^ (1 << p)
		}
		return g.neighbours[p]
	}
	if m.lifted == nil {
		m.lifted = m.scratch(m.points * words)
	}
	lifted, inAir := m.lifted, m.scratch(words)
	var arrivals sector.Mask
	for to, lift := range m.lift {
		if linked(to) == 0 || mills && g.inNoMill(to) {
			continue
		}
		arrived := lifted[to*words:][:words]
		clear(arrived)
		lift.Forward(arrived, targets)
		if arrivals |= 1 << to; mills {
			m.And(arrived, arrived, m.closing[to])
		} else if !g.inNoMill(to) {
			m.AndNot(arrived, arrived, m.closing[to])
		}
	}
	for from, lift := range m.lift {
		if some := linked(from) & arrivals; some != 0 {
			m.Union(inAir, lifted, uint32(some))
			if shuttles != nil && !g.inNoMill(from) {
				leaving := m.scratch(words)
				m.And(leaving, inAir, m.closing[from])
				m.AndNot(inAir, inAir, leaving)
				lift.Backward(shuttles, leaving)
			}
			lift.Backward(dst, inAir)
		}
	}
}

// unmove lists the columns with a quiet slide into targets, once for each such slide.
// They last until the next call.
func (m *rowMoves) unmove(targets []uint32) []uint32 {
	g, origins := &m.geometry, m.origins[:0]
	for _, column := range targets {
		stones := m.sets[column]
		var usable, fromMill uint64 // links with a stone at just one end; with a stone in a mill
		for rest := stones; rest != 0; rest &= rest - 1 {
			p := rest.First()
			links := g.linksAt[p]
			usable ^= links
			if !g.closes(stones, p) {
				links = 0
			}
			fromMill |= links
		}
		for usable &^= fromMill; usable != 0; usable &= usable - 1 {
			origins = append(origins, m.ranker.Rank(stones^g.links[bits.TrailingZeros64(usable)%maxLinks]))
		}
	}
	m.origins = origins
	return origins
}

func (m *rowMoves) canEscape(stones sector.Mask, refuted bitrow.Row) bool {
	g := &m.geometry
	var usable uint64
	for rest := stones; rest != 0; rest &= rest - 1 {
		usable ^= g.linksAt[rest.First()]
	}
	for ; usable != 0; usable &= usable - 1 {
		moved := stones ^ g.links[bits.TrailingZeros64(usable)%maxLinks]
		if !refuted.Has(m.ranker.Rank(moved)) && !g.closes(moved, (moved&^stones).First()) {
			return true
		}
	}
	return false
}
