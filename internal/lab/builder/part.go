package builder

import (
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase/sector"
)

// A part is some sectors that share a network.
type part struct {
	sectors []sector.Sector
	until   int // as in [strategy.Part]
	*weights
	layer *strategy.Layer
}

// weights are a part's network. The names of the fields are stored in the work folder.
type weights struct {
	Rows  network.RowWeights
	Heads map[strategy.Stage]strategy.Head
}

// divideIntoParts groups the placing sectors as Master's classes do, and the others by their
// number of stones.
func (b *builder) divideIntoParts() {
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

func (b *builder) findWeights(ctx context.Context) error {
	master, err := engine.ParseWeights(trained.Bytes(network.Usual))
	if err != nil {
		return err
	}
	if b.games, err = b.playGames(ctx); err != nil {
		return err
	}
	b.progress.SetLabel("Training")
	return parallel.For(ctx, len(b.parts), func(ctx context.Context, i int) (err error) {
		p := b.parts[i]
		if p.sectors[0].Placing() {
			p.weights = b.copyMaster(master, p.sectors)
		} else if p.weights, err = b.loadOrTrain(ctx, p); err != nil {
			return err
		}
		p.layer = strategy.NewLayer((*[network.Width * network.Rows]byte)(p.Rows.Append(nil)))
		return nil
	})
}

func (b *builder) loadOrTrain(ctx context.Context, p *part) (*weights, error) {
	name, w := fmt.Sprintf("network-%d", p.until), new(weights)
	if found, err := b.load(name, w); found || err != nil {
		b.progress.Skip(b.rolloutsFor(p.sectors) * rolloutEffort)
		return w, err
	}
	w, err := b.train(ctx, p.sectors)
	if err != nil {
		return nil, err
	}
	return w, b.save(name, w)
}

// copyMaster returns Master's network for some placing sectors of one of its classes.
// It has learned which draws are hard to hold, which the tables do not say.
func (b *builder) copyMaster(master *network.Weights, sectors []sector.Sector) *weights {
	w := &weights{Rows: master.Rows[network.Usual.Class(b.masterStage(sectors[0]))], Heads: map[strategy.Stage]strategy.Head{}}
	const most = math.MaxInt8 / weightMultiple
	for row := range w.Rows {
		for i, weight := range w.Rows[row] {
			w.Rows[row][i] = weightMultiple * int8(min(max(math.Round(float64(weight)/weightMultiple), -most), most))
		}
	}
	for _, sec := range sectors {
		theirs := master.Heads[b.masterStage(sec)]
		ours := strategy.Head{Bias: theirs.Bias}
		for i, weight := range theirs.Advantage {
			ours.Safety[i] = -weight
		}
		w.Heads[stageOf(sec)] = ours
	}
	return w
}

func (b *builder) masterStage(sec sector.Sector) network.Stage {
	stages := network.NumberingOf(b.Rules)
	return stages.Stage(sec.Mover+sec.MoverHand, sec.Other+sec.OtherHand, sec.MoverHand, sec.OtherHand)
}

// stageDataOf returns a sector's data, with no bans, and the rows that go with it.
func (b *builder) stageDataOf(sec sector.Sector) (*strategy.Layer, *strategy.StageData) {
	p := b.parts[slices.IndexFunc(b.parts, func(p *part) bool { return b.progressOf(sec) <= p.until })]
	stage := stageOf(sec)
	data := &strategy.StageData{Stage: stage, Policy: policyOf(stage), Head: p.Heads[stage]}
	if b.inBook(sec) {
		data.MaxThreshold = strategy.Banned + 1 // Every move that is not banned is an option.
	}
	return p.layer, data
}

func (b *builder) graderOf(sec sector.Sector) *strategy.Grader {
	layer, data := b.stageDataOf(sec)
	return strategy.NewGrader(b.Rules, layer, data)
}
