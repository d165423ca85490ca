package builder

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase/sector"
)

// inBook reports whether the moves that lead to a sector are picked by a search.
func (b *builder) inBook(sec sector.Sector) bool { return b.timeOf(sec) <= len(bookMargins) }

// keepToBook spurns the steps that Master scores well below the best of those that are left.
func (m *mover) keepToBook() {
	b := m.builder
	p, err := m.Position(b.gameRules(), m.frame.unpack(m.own), m.frame.stones)
	if err != nil {
		b.fail(err)
		return
	}
	makes := func(move morris.Move, s step) bool {
		moved := p.After(move).Stones(p.Turn())
		if move.Take == morris.NoPoint {
			return s.exit == quiet && s.cell == m.cellOf(moved, &m.frame)
		}
		return s.exit == capture && s.cell == m.cellOf(moved, m.without(move.Take))
	}
	if m.engine == nil {
		m.engine = engine.New(0)
		m.engine.Learn(b.Knowledge)
	}
	m.engine.Reset(0)
	lines := m.engine.Analyse(p, engine.Limits{Nodes: b.bookNodes(), Only: func(move morris.Move) bool {
		return slices.ContainsFunc(m.steps, func(s step) bool { return !s.refused && makes(move, s) })
	}})
	least := lines[0].Score - bookMargins[b.timeOf(m.Sector)]
	for i, s := range m.steps {
		m.steps[i].refused = !slices.ContainsFunc(lines, func(l engine.Line) bool { return l.Score >= least && makes(l.Move, s) })
	}
}
