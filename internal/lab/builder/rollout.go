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
	t.passes = slices.Grow(t.passes[:0], len(t.samples))[:len(t.samples)]
	best := float32(math.MaxFloat32)
	for i, s := range t.samples {
		t.forward(&t.passes[i], s)
		if danger := t.passes[i].Outputs[0]; s.outcome != lost && danger < best {
			r.ours, best = s.Ours, danger
		}
	}
	weight := rolloutWeights
	if t.canCapture {
		weight = captureWeights
	}
	for i, slope := range t.rankingSlopes(weight.ranking) {
		t.backward(&t.passes[i], t.samples[i], weight, slope)
	}
	if t.random.IntN(rolloutMoves) == 0 || !t.reply(r) {
		r.dataset = nil
	}
}

// rankingSlopes returns the slope, in each move's log-odds of a loss, of the error of choosing a lost
// move by softmax. A ban is needed only where a lost move comes first, however wrong the odds are.
func (t *trainer) rankingSlopes(weight float32) []float32 {
	t.slopes = append(t.slopes[:0], make([]float32, len(t.samples))...)
	if weight == 0 || !slices.ContainsFunc(t.samples, func(s sample) bool { return s.outcome == lost }) {
		return t.slopes
	}
	least := t.passes[0].Outputs[0]
	for i := range t.passes {
		least = min(least, t.passes[i].Outputs[0])
	}
	var all, safe float32
	for i, s := range t.samples {
		t.slopes[i] = exp(max(least-t.passes[i].Outputs[0], -maxLogOdds))
		if all += t.slopes[i]; s.outcome != lost {
			safe += t.slopes[i]
		}
	}
	for i, s := range t.samples {
		if s.outcome == lost {
			t.slopes[i] *= -weight / all
		} else {
			t.slopes[i] *= weight/safe - weight/all
		}
	}
	return t.slopes
}

// maxLogOdds keeps a sum of odds above zero.
const maxLogOdds = 30

func (t *trainer) begin(r *rollout) {
	slot := t.random.Int64N(t.datasets[len(t.datasets)-1].end)
	s := &t.datasets[sort.Search(len(t.datasets), func(i int) bool { return t.datasets[i].end > slot })]
	rows := t.board.Rows(s.Mover)
	theirs := rows[t.random.IntN(len(rows))]
	*r = rollout{s, t.board.Set(sector.Unpack(s.columns[t.random.IntN(len(s.columns))], t.board.Full&^theirs)), t.board.Set(theirs)}
}

// quietMoves calls visit for each move of own that closes no mill, and reports whether there is another.
func (t *trainer) quietMoves(own, other morris.Set, visit func(from, to morris.Set)) (canCapture bool) {
	empty := t.lines.Points() &^ (own | other)
	for rest := own; rest != 0; rest &= rest - 1 {
		from, targets := rest&-rest, empty
		if !t.Rules.Flying || own.Len() > morris.MinStones {
			targets &= t.lines.Neighbours(from)
		}
		closers := t.lines.Closers(own &^ from)
		canCapture = canCapture || targets&closers != 0
		for targets &^= closers; targets != 0; targets &= targets - 1 {
			visit(from, targets&-targets)
		}
	}
	return canCapture
}

// listMoves makes samples of our quiet moves, and reports whether any is safe.
func (t *trainer) listMoves(r *rollout) bool {
	var mapping rowMapping
	mapping.set(t.board, r.theirs)
	s, outcomes, column := r.dataset, r.dataset.row(int(mapping.row)), mapping.pack(r.ours)
	winWeight := winWeightOf(stageOf(s.Sector))
	t.samples, t.columns = t.samples[:0], t.columns[:0]
	t.canCapture = t.quietMoves(r.ours, r.theirs, func(from, to morris.Set) {
		t.columns = append(t.columns, s.ranker.Rank(column^mapping.bits[from.First()]^mapping.bits[to.First()]))
		t.samples = append(t.samples, sample{position: position{r.ours ^ from ^ to, r.theirs}, dataset: s, winWeight: winWeight})
	})
	for i, column := range t.columns { // Cache misses overlap in this loop.
		t.samples[i].outcome = outcomes[column]
	}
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
