package solve

import (
	"math/bits"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A mover answers "which columns of this row have a move into those?". For many
// columns it sweeps the whole row a word at a time; for few it visits each.
type mover struct {
	*worker
	*columns
	flies bool

	closing [sector.MaxPoints]bitrow.Row // filled by the first sweep
}

// A sweep of a row costs about as much as visiting one column in so many.
// Tuned on the sectors of 13 stones.
const visitCost = 48

// few reports whether visiting count columns beats a sweep. The rows of a side
// that flies are a few words long, and its moves many.
func (m *mover) few(count int) bool { return !m.flies && count*visitCost < len(m.sets) }

// anyMill adds to dst the columns with a move into targets that closes a mill.
func (m *mover) anyMill(dst, targets bitrow.Row) { m.sweep(dst, targets, m.And) }

// intoNews adds to dst the columns with a quiet move into n.
func (m *mover) intoNews(dst bitrow.Row, n news) {
	switch {
	case n.count == 0:
	case m.few(n.count):
		m.unmove(dst, n.bits)
	default:
		m.sweep(dst, n.bits, m.AndNot)
	}
}

// narrow drops suspects that have no quiet move into n, where that is cheap.
// Only those that have one can have lost their last escape.
func (m *mover) narrow(suspects bitrow.Row, n news) {
	if m.few(n.count) && m.Count(suspects) > n.count {
		touched := m.zeros(m.words)
		m.unmove(touched, n.bits)
		m.And(suspects, suspects, touched)
	}
}

// dropEscapes drops the suspects that have a quiet move to a column not in refuted.
func (m *mover) dropEscapes(suspects, refuted bitrow.Row) {
	count := m.Count(suspects)
	if count == 0 {
		return
	}
	escapes := m.zeros(m.words)
	if m.few(count) {
		for _, column := range m.list(suspects) {
			if m.canEscape(m.sets[column], refuted) {
				escapes.Set(column)
			}
		}
	} else {
		m.sweep(escapes, m.without(m.all, refuted), m.AndNot)
	}
	m.AndNot(suspects, suspects, escapes)
}

// sweep takes a move back in two halves: it lifts the stone from the point
// where it arrived, and puts it on one that it can have come from. In between,
// filter keeps (And) or drops (AndNot) the moves that closed a mill.
func (m *mover) sweep(dst, targets bitrow.Row, filter func(dst, a, b bitrow.Row)) {
	if m.closing[0] == nil {
		m.closing = m.closers(m.fewer)
	}
	origins := func(p int) sector.Mask {
		if m.flies {
			return (1<<m.points - 1) &^ (1 << p)
		}
		return m.geometry.neighbours[p]
	}
	words := m.fewer.words
	lifted, inAir := m.zeros(m.points*words), m.scratch(words)
	for to, lift := range m.lift {
		if origins(to) != 0 {
			arrived := lifted[to*words:][:words]
			lift.Forward(arrived, targets)
			filter(arrived, arrived, m.closing[to])
		}
	}
	for from, lift := range m.lift {
		if origins(from) != 0 {
			m.Union(inAir, lifted, uint32(origins(from)))
			lift.Backward(dst, inAir)
		}
	}
}

// unmove adds to dst the columns with a quiet slide into targets, one target at a time.
func (m *mover) unmove(dst, targets bitrow.Row) {
	g := &m.geometry
	for _, column := range m.list(targets) {
		stones := m.sets[column]
		var usable, milling uint32 // links with a stone at just one end; with a stone in a mill
		for rest := stones; rest != 0; rest &= rest - 1 {
			p := rest.First()
			links := g.linksAt[p]
			usable ^= links
			if !g.closes(stones, p) {
				links = 0
			}
			milling |= links
		}
		for usable &^= milling; usable != 0; usable &= usable - 1 {
			dst.Set(m.ranker.Rank(stones ^ g.links[bits.TrailingZeros32(usable)&31]))
		}
	}
}

func (m *mover) canEscape(stones sector.Mask, refuted bitrow.Row) bool {
	g := &m.geometry
	var usable uint32
	for rest := stones; rest != 0; rest &= rest - 1 {
		usable ^= g.linksAt[rest.First()]
	}
	for ; usable != 0; usable &= usable - 1 {
		moved := stones ^ g.links[bits.TrailingZeros32(usable)&31]
		if !refuted.Has(m.ranker.Rank(moved)) && !g.closes(moved, (moved&^stones).First()) {
			return true
		}
	}
	return false
}
