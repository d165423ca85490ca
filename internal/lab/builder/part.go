package builder

import (
	"context"
	"fmt"
	"slices"

	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/tablebase/sector"
)

// A part is some sectors that share a network.
type part struct {
	sectors []sector.Sector
	until   int // as in [strategy.Part]
	*evaluator
	layer *strategy.Layer
}

// An evaluator is the weights of a part's network.
type evaluator struct {
	Rows  network.RowWeights
	Heads map[strategy.Stage]strategy.Head
}

// divide shares the sectors out: while placing as Master's classes do, and then by
// the stones that are left.
func (b *builder) divide() {
	together := func(x, y sector.Sector) bool {
		if x.Placing() || y.Placing() {
			return network.Usual.Class(b.masterStage(x)) == network.Usual.Class(b.masterStage(y))
		}
		return max(stonesOf(x), fewStones) == max(stonesOf(y), fewStones)
	}
	all := sector.All(b.Rules.Variant)
	slices.SortStableFunc(all, b.byProgress)
	for i, sec := range all {
		if i == 0 || !together(all[i-1], sec) {
			b.parts = append(b.parts, &part{})
		}
		p := b.parts[len(b.parts)-1]
		p.sectors, p.until = append(p.sectors, sec), b.progressOf(sec)
	}
}

func (b *builder) findEvaluators(ctx context.Context) (err error) {
	if b.games, err = b.playGames(ctx); err != nil {
		return err
	}
	b.progress.SetLabel("Training")
	return inParallel(ctx, len(b.parts), func() func(int) {
		return func(i int) {
			p := b.parts[i]
			var err error
			if p.evaluator, err = b.evaluatorOf(ctx, p); err != nil {
				b.fail(err)
				return
			}
			p.layer = strategy.NewLayer((*[network.Width * network.Rows]byte)(p.Rows.Append(nil)))
		}
	})
}

func (b *builder) evaluatorOf(ctx context.Context, p *part) (*evaluator, error) {
	if p.sectors[0].Placing() {
		return b.borrow(p.sectors), nil
	}
	name, e := fmt.Sprintf("network-%d", p.until), new(evaluator)
	if found, err := b.load(name, e); found || err != nil {
		b.progress.Skip(b.drillsFor(p.sectors) * drillEffort)
		return e, err
	}
	e, err := b.train(ctx, p.sectors)
	if err != nil {
		return nil, err
	}
	return e, b.save(name, e)
}

// borrow returns Master's network for some placing sectors of one of its classes.
// It has learned which draws are hard to hold, which the tables do not say.
func (b *builder) borrow(sectors []sector.Sector) *evaluator {
	e := &evaluator{Rows: b.Master.Rows[network.Usual.Class(b.masterStage(sectors[0]))], Heads: map[strategy.Stage]strategy.Head{}}
	for _, sec := range sectors {
		theirs := b.Master.Heads[b.masterStage(sec)]
		ours := strategy.Head{Bias: theirs.Bias}
		for i, weight := range theirs.Advantage {
			ours.Safety[i] = -weight
		}
		e.Heads[stageOf(sec)] = ours
	}
	return e
}

func (b *builder) masterStage(sec sector.Sector) network.Stage {
	stages := network.NumberingOf(b.Rules)
	return stages.Stage(sec.Mover+sec.MoverHand, sec.Other+sec.OtherHand, sec.MoverHand, sec.OtherHand)
}

// planOf returns a sector's plan, with no bans, and the rows that it goes with.
func (b *builder) planOf(sec sector.Sector) (*strategy.Layer, *strategy.StageData) {
	p := b.parts[slices.IndexFunc(b.parts, func(p *part) bool { return b.progressOf(sec) <= p.until })]
	stage := stageOf(sec)
	plan := &strategy.StageData{Stage: stage, Policy: policyOf(stage), Head: p.Heads[stage]}
	if b.inBook(sec) {
		plan.MaxThreshold = strategy.Banned + 1 // The bans say it all.
	}
	return p.layer, plan
}

func (b *builder) graderOf(sec sector.Sector) *strategy.Grader {
	layer, plan := b.planOf(sec)
	return strategy.NewGrader(b.Rules, layer, plan)
}
