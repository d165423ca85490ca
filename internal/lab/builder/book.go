package builder

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase/sector"
)

// inBook reports whether the moves that lead to a sector are picked by a long search.
func (b *builder) inBook(sec sector.Sector) bool { return b.progressOf(sec) <= len(bookMargins) }

// keepToBook spurns the steps that Master scores well below the best of those that are left.
func (m *mover) keepToBook() {
	p, limits := m.setUpSearch(m.builder.bookNodes())
	lines := m.engine.Analyse(p, limits)
	least := lines[0].Score - bookMargins[m.builder.progressOf(m.Sector)]
	m.keep(func(s step) bool {
		return slices.ContainsFunc(lines, func(l engine.Line) bool { return l.Score >= least && m.makes(p, l.Move, s) })
	})
}

// keepToSearch spurns all steps but the one that a glance of Master's picks from those that are left.
func (m *mover) keepToSearch() {
	open := func(s step) bool { return !s.refused }
	if first := slices.IndexFunc(m.steps, open); !slices.ContainsFunc(m.steps[first+1:], open) {
		return
	}
	p, limits := m.setUpSearch(glanceNodes)
	move := m.engine.Play(p, engine.Master, limits).Move
	m.keep(func(s step) bool { return m.makes(p, move, s) })
}

// setUpSearch readies the engine to choose among the steps that are not refused.
func (m *mover) setUpSearch(nodes uint64) (morris.Position, engine.Limits) {
	p, err := m.Position(m.builder.gameRules(), m.frame.unpack(m.own), m.frame.stones)
	if err != nil {
		panic(err) // The walk makes only legal moves.
	}
	if m.engine == nil {
		m.engine = engine.New(0)
		m.engine.Learn(m.builder.Knowledge)
	}
	m.engine.Reset(0)
	return p, engine.Limits{Nodes: nodes, Only: func(move morris.Move) bool {
		return slices.ContainsFunc(m.steps, func(s step) bool { return !s.refused && m.makes(p, move, s) })
	}}
}

// makes reports whether a move leads where a step does.
func (m *mover) makes(p morris.Position, move morris.Move, s step) bool {
	moved := p.Stones(p.Turn()) | move.To.Set()
	if move.Take == morris.NoPoint {
		return s.exit == quiet && s.cell == m.cellOf(moved, &m.frame)
	}
	return s.exit == capture && s.cell == m.cellOf(moved, m.without(move.Take))
}
