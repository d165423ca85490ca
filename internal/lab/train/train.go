// Package train makes the engine's knowledge from the solved tables.
//
// It works in rounds. Each plays games with the network of the round before, adds careless
// side lines such as a search meets, and labels their positions from the tables. It then
// fits a new network to the samples of all rounds so far, except those that are
// [network.HeldOut]. A drawn position also gets a pressure, which says how soon and by whom
// the draw was thrown away in its line. It is trained as partly decided, so that Master
// steers for draws that are hard to hold.
//
// Every random choice is seeded, and work is divided in the same way on any number of
// threads. On amd64 with AVX2 and Go 1.26, these commands give the shipped files byte for byte:
//
//	morris solve && morris solve --no-flying
//	morris solve --variant six && morris solve --variant six --no-flying
//	morris train internal/engine/trained/master.bin
//
//	morris solve --variant twelve    # and the same for lasker
//	morris train --variant twelve internal/engine/trained/master-twelve.bin
package train

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

// A Trainer holds the settings of a run.
type Trainer struct {
	Family *network.Family
	Dir    string // the folder of tables, complete for all the family's rule sets
	Work   string // a folder for the samples, from which a stopped run resumes
	Log    io.Writer
}

// A source is the play of one rule set in one round.
type source struct {
	rules           morris.Rules
	games, endgames int
	blockUse
}

type round struct {
	sources []source
	epochs  int
}

func plan(f *network.Family) []round {
	sets := f.RuleSets()
	switch f {
	case network.Lasker:
		return []round{
			{epochs: 3, sources: []source{{sets[0], 10_000, 4_000, blockUse{30, 4}}}},
			{epochs: 3, sources: []source{{sets[0], 30_000, 10_000, blockUse{30, 8}}}},
			{epochs: 4, sources: []source{{sets[0], 140_000, 70_000, blockUse{40, 12}}}},
		}
	case network.Twelve:
		return []round{
			{epochs: 3, sources: []source{{sets[0], 16_000, 4_000, blockUse{40, 4}}}},
			{epochs: 3, sources: []source{{sets[0], 60_000, 10_000, blockUse{40, 8}}}},
			{epochs: 4, sources: []source{{sets[0], 260_000, 50_000, blockUse{50, 12}}}},
			{epochs: 5, sources: []source{{sets[0], 700_000, 30_000, blockUse{36, 12}}}},
		}
	}
	nine, six := sets[:2], sets[2:] // each with flying, and then without
	return []round{
		{epochs: 3, sources: []source{
			{nine[0], 16_000, 8_000, blockUse{80, 1}},
			{six[0], 2_000, 1_000, blockUse{1, 1}},
		}},
		{epochs: 5, sources: []source{
			{nine[0], 220_000, 130_000, blockUse{90, 12}},
			{six[0], 10_000, 3_000, blockUse{1, 1}},
			{six[1], 10_000, 3_000, blockUse{1, 1}},
			{nine[1], 24_000, 20_000, blockUse{90, 12}},
		}},
	}
}

// Run trains, and writes the file that [engine.ParseKnowledge] reads.
func (t *Trainer) Run(ctx context.Context, out io.Writer) error {
	for _, r := range t.Family.RuleSets() {
		complete, err := tablebase.New(local.Dir(t.Dir)).Complete(r)
		if err != nil {
			return err
		}
		if !complete {
			return fmt.Errorf("training needs the whole tables of %v: make them with morris solve", r)
		}
	}
	pack, err := t.smallTables()
	if err != nil {
		return err
	}
	weights, err := t.train(ctx, plan(t.Family))
	if err != nil {
		return err
	}
	return engine.WriteKnowledge(out, weights, pack)
}

// smallTables copies the engine's book and endgames out of the large tables.
func (t *Trainer) smallTables() (pack []byte, err error) {
	for _, r := range t.Family.RuleSets() {
		tables, err := local.Dir(t.Dir).Pack(r, exact.Sectors(r))
		if err != nil {
			return nil, err
		}
		pack = append(pack, tables...)
	}
	return pack, nil
}

// A pool holds the samples of one class.
type pool struct{ seen, heldOut []sample }

func (t *Trainer) train(ctx context.Context, rounds []round) (weights *network.Weights, err error) {
	pools := make([]pool, t.Family.Classes)
	for n, r := range rounds {
		for _, s := range r.sources {
			samples, err := t.samples(ctx, n, s, weights)
			if err != nil {
				return nil, err
			}
			for _, sample := range samples {
				if p := &pools[t.Family.Class(sample.stage)]; network.HeldOut(sample.stones(s.rules.Variant)) {
					p.heldOut = append(p.heldOut, sample)
				} else {
					p.seen = append(p.seen, sample)
				}
			}
		}
		if weights, err = t.fit(ctx, pools, r.epochs); err != nil {
			return nil, err
		}
	}
	return weights, nil
}

// samples returns the labelled samples of a source, from the work folder if an
// earlier run left them there.
func (t *Trainer) samples(ctx context.Context, round int, s source, weights *network.Weights) ([]sample, error) {
	path := samplePath(t.Work, round, s)
	if samples, err := loadSamples(path, t.Family); samples != nil || err != nil {
		return samples, err
	}
	samples, err := t.play(ctx, round, s, weights)
	if err != nil {
		return nil, err
	}
	bar := progress.New(t.Log, "Labelling "+s.rules.String(), int64(len(samples)))
	defer bar.Close()
	l := labeller{local.Open(t.Dir), s.rules, s.blockUse, rand.New(rand.NewPCG(1, uint64(round)))}
	if samples, err = l.label(ctx, samples, bar.Add); err != nil {
		return nil, err
	}
	return samples, saveSamples(path, samples)
}

func (t *Trainer) play(ctx context.Context, round int, s source, weights *network.Weights) ([]sample, error) {
	compiled, err := compile(weights)
	if err != nil {
		return nil, err
	}
	const shares = 200
	bar := progress.New(t.Log, "Playing "+s.rules.String(), shares)
	defer bar.Close()
	played := make([][]sample, shares)
	err = parallel.For(ctx, shares, func(_ context.Context, i int) error {
		pl := player{network: compiled, stages: network.NumberingOf(s.rules)}
		pl.random = rand.New(rand.NewPCG(uint64(round)<<16|uint64(pl.stages.First()), uint64(i)))
		for range s.games / shares {
			pl.game(s.rules)
		}
		for range s.endgames / shares {
			pl.endgame(s.rules)
		}
		played[i] = pl.samples
		bar.Add(1)
		return nil
	})
	return slices.Concat(played...), err
}

// fit fits each class by itself, since classes share no weights.
func (t *Trainer) fit(ctx context.Context, pools []pool, epochs int) (*network.Weights, error) {
	var total int64
	for _, p := range pools {
		total += int64(epochs * len(p.seen))
	}
	bar := progress.New(t.Log, "Fitting", total)
	defer bar.Close()
	weights := t.Family.NewWeights()
	return weights, parallel.For(ctx, len(pools), func(ctx context.Context, i int) error {
		class, p, random := network.Class(i), pools[i], rand.New(rand.NewPCG(0, uint64(i)))
		if len(p.seen) == 0 {
			return nil
		}
		m := newModel(t.Family, p.seen, random)
		if err := m.fit(ctx, p.seen, epochs, random, bar.Add); err != nil {
			return err
		}
		m.export(class, weights)
		right, miss := m.test(p.heldOut)
		bar.Printf("class %2d: %9d samples; held out, %.1f%% of values right, distance off by %.1f", class, len(p.seen), 100*right, miss)
		return nil
	})
}

// compile returns weights as the engine would run them, or nil for none.
func compile(weights *network.Weights) (*network.Network, error) {
	if weights == nil {
		return nil, nil
	}
	var file bytes.Buffer
	if err := weights.Write(&file); err != nil {
		return nil, err
	}
	return weights.Family.Read(&file)
}
