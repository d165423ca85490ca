package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

// How [network.Coach] is trained.
const (
	coachGames    = 100_000
	coachSamples  = 80 << 20 // for each class
	coachRate     = 1.5      // the factor on the learning rates at the start
	coachMultiple = 2        // Its weights are multiples of this, so that they compress well.
)

// trainCoach fits each class to positions near those of weak games. Every sample is new, and has
// no pressure. The classes that are done are kept in the work folder.
func (t *Trainer) trainCoach(ctx context.Context) (*network.Weights, error) {
	path := filepath.Join(t.Work, t.Family.FileName())
	weights, err := readWeights(path, t.Family)
	if err != nil {
		return nil, err
	}
	master, err := engine.ParseWeights(trained.Bytes(network.Usual))
	if err != nil {
		return nil, err
	}
	rules := t.Family.RuleSets()[0]
	hasClass := func(s network.Stage) bool { return t.Family.Class(s) != network.NoClass }
	seeds, err := t.play(ctx, 0, rules, master, func(pl *player) { pl.weakGames(rules, coachGames/shares, hasClass) })
	if err != nil {
		return nil, err
	}
	byClass := make([][]sample, t.Family.Classes)
	for _, s := range seeds {
		if hasClass(s.stage) {
			byClass[t.Family.Class(s.stage)] = append(byClass[t.Family.Class(s.stage)], s)
		}
	}
	// The smallest tables come first, so that decoding them does not mislead the estimate of the time.
	slices.SortStableFunc(byClass, func(a, b []sample) int {
		return t.Family.Counts(b[0].stage).InHand() - t.Family.Counts(a[0].stage).InHand()
	})

	bar := progress.New(t.Log, "Fitting", coachSamples*int64(t.Family.Classes))
	defer bar.Close()
	var mu sync.Mutex
	err = parallel.For(ctx, t.Family.Classes, func(ctx context.Context, i int) error {
		own := byClass[i]
		class := t.Family.Class(own[0].stage)
		if weights.Rows[class] != (network.RowWeights{}) {
			bar.Skip(coachSamples)
			return nil
		}
		random := rand.New(rand.NewPCG(0, uint64(class)))
		m := newModel(t.Family, own, random)
		last, err := m.fitNear(ctx, newNeighbourhood(local.Open(t.Dir), rules, own, random), coachSamples, bar.Add)
		if err != nil {
			return err
		}
		right, _ := m.test(last)
		bar.Printf("class %2d: %8d seeds; of new samples, %.1f%% of values right", class, len(own), 100*right)

		mu.Lock()
		defer mu.Unlock()
		m.export(class, weights, coachMultiple)
		var file bytes.Buffer
		if err := engine.WriteKnowledge(&file, weights, nil); err != nil {
			return err
		}
		return disk.Write(path, &file)
	})
	if err != nil {
		return nil, err
	}
	return weights, os.Remove(path)
}

// readWeights returns the weights in a file of knowledge, or zeros if there is no such file.
func readWeights(path string, f *network.Family) (*network.Weights, error) {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f.NewWeights(), nil
	} else if err != nil {
		return nil, err
	}
	weights, err := engine.ParseWeights(file)
	if err != nil || weights.Family != f {
		return nil, fmt.Errorf("%s is damaged: delete it and run again", path)
	}
	return weights, nil
}

// fitNear fits the model to so many samples at a falling learning rate, and returns some further ones.
func (m *model) fitNear(ctx context.Context, near *neighbourhood, samples int, done func(int64)) ([]sample, error) {
	batch := make([]sample, 1<<14)
	for seen := 0; seen < samples; seen += len(batch) {
		if err := errors.Join(ctx.Err(), near.draw(batch)); err != nil {
			return nil, err
		}
		for _, s := range batch {
			m.update(s, coachRate*(1-float32(seen)/float32(samples)))
		}
		done(int64(len(batch)))
	}
	return batch, near.draw(batch)
}
