package builder

import (
	"math"
	"slices"
	"sort"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// A drill is a few quiet moves from a random position: ours as the network chooses
// them, and the opponent's at random. That is much like the walk.
type drill struct {
	subject      *subject // nil once it is over
	ours, theirs morris.Set
}

// drill studies our moves in a drill's position, and goes on to its next.
func (t *trainer) drill(d *drill) {
	for d.subject == nil || !t.listMoves(d) {
		t.begin(d)
	}
	best := float32(-math.MaxFloat32)
	for _, s := range t.samples {
		if safety := t.study(s, drillCosts); s.fate != lost && safety > best {
			d.ours, best = s.Ours, safety
		}
	}
	if t.random.IntN(drillMoves) == 0 || !t.reply(d) {
		d.subject = nil
	}
}

func (t *trainer) begin(d *drill) {
	slot := t.random.Int64N(t.subjects[len(t.subjects)-1].end)
	s := &t.subjects[sort.Search(len(t.subjects), func(i int) bool { return t.subjects[i].end > slot })]
	rows := t.board.Rows(s.Mover)
	theirs := rows[t.random.IntN(len(rows))]
	*d = drill{s, t.board.Set(sector.Unpack(s.columns[t.random.IntN(len(s.columns))], t.board.Full&^theirs)), t.board.Set(theirs)}
}

// quietMoves calls visit for each move of own that closes no mill.
func (t *trainer) quietMoves(own, other morris.Set, visit func(from, to morris.Set)) {
	empty := t.lines.Points() &^ (own | other)
	for rest := own; rest != 0; rest &= rest - 1 {
		from, targets := rest&-rest, empty
		if !t.Rules.Flying || own.Len() > morris.MinStones {
			targets &= t.lines.Neighbours(from)
		}
		for targets &^= t.lines.Closers(own &^ from); targets != 0; targets &= targets - 1 {
			visit(from, targets&-targets)
		}
	}
}

// listMoves makes samples of our quiet moves, and reports whether any is safe.
func (t *trainer) listMoves(d *drill) bool {
	var f frame
	f.set(t.board, d.theirs)
	s, fates, column := d.subject, d.subject.row(int(f.row)), f.pack(d.ours)
	matters := winMatters(stageOf(s.Sector))
	t.samples = t.samples[:0]
	t.quietMoves(d.ours, d.theirs, func(from, to morris.Set) {
		after := s.ranker.Rank(column ^ f.bits[from.First()] ^ f.bits[to.First()])
		t.samples = append(t.samples, sample{board{d.ours ^ from ^ to, d.theirs}, s, fates[after], matters})
	})
	return slices.ContainsFunc(t.samples, func(s sample) bool { return s.fate != lost })
}

// reply makes a random quiet move for the opponent, if there is one.
func (t *trainer) reply(d *drill) bool {
	var moves int
	var move morris.Set
	t.quietMoves(d.theirs, d.ours, func(from, to morris.Set) {
		if moves++; t.random.IntN(moves) == 0 {
			move = from | to
		}
	})
	d.theirs ^= move
	return moves > 0
}
