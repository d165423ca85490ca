package builder

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/tablebase/sector"
)

// inBook reports whether the moves that lead to a sector are picked by a long search.
func (b *builder) inBook(sec sector.Sector) bool { return b.progressOf(sec) <= len(bookMargins) }

// keepToBook rejects the candidates that Master scores well below the best of those that are left.
func (e *expander) keepToBook() {
	p, limits := e.setUpSearch(e.builder.bookNodes())
	lines := e.engine.Analyse(p, limits)
	least := lines[0].Score - bookMargins[e.builder.progressOf(e.Sector)]
	e.keep(func(c candidate) bool {
		return slices.ContainsFunc(lines, func(l engine.Line) bool { return l.Score >= least && e.makes(p, l.Move, c) })
	})
}

// keepToSearch rejects all candidates but the one that a short search picks from those that are left.
func (e *expander) keepToSearch() {
	open := func(c candidate) bool { return !c.rejected }
	if first := slices.IndexFunc(e.candidates, open); !slices.ContainsFunc(e.candidates[first+1:], open) {
		return
	}
	p, limits := e.setUpSearch(placementNodes)
	move := e.engine.Play(p, engine.Master, limits).Move
	e.keep(func(c candidate) bool { return e.makes(p, move, c) })
}

// setUpSearch readies the engine to choose among the candidates that are not rejected.
func (e *expander) setUpSearch(nodes uint64) (morris.Position, engine.Limits) {
	p, err := e.Position(e.builder.gameRules(), e.mapping.unpack(e.own), e.mapping.stones)
	if err != nil {
		panic(err) // The walk makes only legal moves.
	}
	if e.engine == nil {
		e.engine = engine.New(0)
		e.engine.Learn(trained.Knowledge)
	}
	e.engine.Reset(0)
	return p, engine.Limits{Nodes: nodes, Only: func(move morris.Move) bool {
		return slices.ContainsFunc(e.candidates, func(c candidate) bool { return !c.rejected && e.makes(p, move, c) })
	}}
}

// makes reports whether a move leads where a candidate does.
func (e *expander) makes(p morris.Position, move morris.Move, c candidate) bool {
	moved := p.Stones(p.Turn()) | move.To.Set()
	if move.Take == morris.NoPoint {
		return c.successor == quiet && c.cell == e.cellOf(moved, &e.mapping)
	}
	return c.successor == capture && c.cell == e.cellOf(moved, e.without(move.Take))
}
