package builder

import (
	"math"
	"slices"
	"sort"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// A rollout is a few quiet moves from a random position: ours as the network chooses
// them, and the opponent's at random. That is much like the walk.
type rollout struct {
	dataset      *dataset // nil once it is over
	ours, theirs morris.Set
}

// rollout trains on our moves in a rollout's position, and goes on to its next position.
func (t *trainer) rollout(r *rollout) {
	for r.dataset == nil || !t.listMoves(r) {
		t.begin(r)
	}
	best := float32(-math.MaxFloat32)
	for _, s := range t.samples {
		if safety := t.update(s, rolloutWeights); s.outcome != lost && safety > best {
			r.ours, best = s.Ours, safety
		}
	}
	if t.random.IntN(rolloutMoves) == 0 || !t.reply(r) {
		r.dataset = nil
	}
}

func (t *trainer) begin(r *rollout) {
	slot := t.random.Int64N(t.datasets[len(t.datasets)-1].end)
	s := &t.datasets[sort.Search(len(t.datasets), func(i int) bool { return t.datasets[i].end > slot })]
	rows := t.board.Rows(s.Mover)
	theirs := rows[t.random.IntN(len(rows))]
	*r = rollout{s, t.board.Set(sector.Unpack(s.columns[t.random.IntN(len(s.columns))], t.board.Full&^theirs)), t.board.Set(theirs)}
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
func (t *trainer) listMoves(r *rollout) bool {
	var mapping rowMapping
	mapping.set(t.board, r.theirs)
	s, outcomes, column := r.dataset, r.dataset.row(int(mapping.row)), mapping.pack(r.ours)
	winWeight := winWeightOf(stageOf(s.Sector))
	t.samples = t.samples[:0]
	t.quietMoves(r.ours, r.theirs, func(from, to morris.Set) {
		after := s.ranker.Rank(column ^ mapping.bits[from.First()] ^ mapping.bits[to.First()])
		t.samples = append(t.samples, sample{position{r.ours ^ from ^ to, r.theirs}, s, outcomes[after], winWeight})
	})
	return slices.ContainsFunc(t.samples, func(s sample) bool { return s.outcome != lost })
}

// reply makes a random quiet move for the opponent, if there is one.
func (t *trainer) reply(r *rollout) bool {
	var moves int
	var move morris.Set
	t.quietMoves(r.theirs, r.ours, func(from, to morris.Set) {
		if moves++; t.random.IntN(moves) == 0 {
			move = from | to
		}
	})
	r.theirs ^= move
	return moves > 0
}
