package proof

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/lab/huge"
	"example.com/morris/internal/terminal/progress"
)

// Counts are numbers of positions, with the images of one counted once and colours ignored.
type Counts struct {
	Ours, Theirs int64 // with the strategy to move, and with its opponent
}

// A LossError has a game that a strategy loses.
type LossError struct {
	Game *morris.Game // with no draw limit
	Side morris.Color // the strategy's
}

func (l *LossError) Error() string { return "the strategy loses this game as " + l.Side.String() }

type prover struct {
	*index
	strategy   *strategy.Strategy
	work       workDir
	sources    map[sector][]component // the components that have led to a sector
	cacheWords []uint32               // memory for the grade caches, which every component reuses
}

// Effort returns the units of progress in a proof.
func Effort(s *strategy.Strategy) (units int64) {
	for _, sectors := range components(s.Rules.Variant) {
		units += effort(s.Rules.Variant, sectors[0])
	}
	return units
}

// effort is the number of a sector's positions, scaled down while placing, when few are reached.
func effort(v morris.Variant, sec sector) int64 {
	positions, free := 1.0, v.Board().Points().Len()
	for _, stones := range []int{sec.Mover, sec.Other} {
		for i := range stones {
			positions, free = positions*float64(free)/float64(i+1), free-1
		}
	}
	if sec.InHand > 0 {
		positions /= 20
	}
	return int64(positions)
}

// Run proves a strategy, or returns a [*LossError] or the error of [Check]. It resumes from
// the folder dir, which must be this strategy's alone, and removes it once the question is settled.
func Run(ctx context.Context, s *strategy.Strategy, dir string, reporter progress.Reporter) (total Counts, err error) {
	if err := Check(s); err != nil {
		return total, err
	}
	p := newProver(s, dir)
	for _, sectors := range components(s.Rules.Variant) {
		done, err := p.work.checkpoint(sectors[0])
		if err != nil {
			return total, err
		}
		report := reporter.Skip
		if done == nil && p.isReached(sectors) {
			reporter.SetLabel("Proving " + sectors[0].String())
			if done, err = p.prove(ctx, sectors); err != nil {
				if _, lost := errors.AsType[*LossError](err); lost {
					err = errors.Join(err, os.RemoveAll(dir))
				}
				return total, err
			}
			report = reporter.Add
		}
		report(effort(s.Rules.Variant, sectors[0]))
		if done != nil {
			total.Ours, total.Theirs = total.Ours+done.Ours, total.Theirs+done.Theirs
			for _, successor := range done.Successors {
				p.sources[successor] = append(p.sources[successor], sectors)
			}
		}
	}
	return total, os.RemoveAll(dir)
}

func newProver(s *strategy.Strategy, dir string) *prover {
	p := &prover{index: newIndex(newBoard(strategy.WithoutDraws(s.Rules))), strategy: s, work: workDir(dir), sources: map[sector][]component{}}
	var most uint64
	for _, sectors := range components(s.Rules.Variant) {
		if sec := sectors[0]; sec.Ours {
			quiet, capture := p.layout(sec.Other, sec.after(0).Other), p.layout(max(sec.Other-1, 0), sec.after(0).Other)
			most = max(most, quiet.slots()+capture.slots())
		}
	}
	p.cacheWords = huge.Make[uint32](int(most / 2))
	return p
}

func (p *prover) isStart(sec sector) bool { return sec.InHand == 2*p.Variant.Stones() }

func (p *prover) isReached(sectors component) bool {
	return slices.ContainsFunc(sectors, func(sec sector) bool { return p.isStart(sec) || len(p.sources[sec]) > 0 })
}

// prove does one component, and saves what it leads on to.
func (p *prover) prove(ctx context.Context, sectors component) (*checkpoint, error) {
	s, err := p.explore(ctx, sectors)
	if lost, ok := errors.AsType[defeatError](err); ok {
		return nil, s.trace(ctx, state(lost))
	} else if err != nil {
		return nil, err
	}
	var done checkpoint
	for sec, reached := range s.sets {
		switch count := reached.count(); {
		case slices.Contains(sectors, sec) && sec.Ours:
			done.Ours = count
		case slices.Contains(sectors, sec):
			done.Theirs = count
		case count > 0:
			if err := p.work.saveSet(sectors[0], sec, reached); err != nil {
				return nil, err
			}
			done.Successors = append(done.Successors, sec)
		}
	}
	return &done, p.work.saveCheckpoint(sectors[0], &done)
}

// explore searches a component from the positions that earlier ones have led to.
func (p *prover) explore(ctx context.Context, sectors component) (*search, error) {
	runtime.GC() // so that the last component's sets make room for this one's
	s, err := p.newSearch(sectors)
	if err != nil {
		return nil, err
	}
	for _, sec := range sectors {
		if p.isStart(sec) {
			s.sets[sec].row(0).add(0)
		}
		for _, source := range p.sources[sec] {
			if err := p.work.addSet(source[0], sec, s.sets[sec]); err != nil {
				return nil, err
			}
		}
	}
	return s, s.run(ctx)
}
