// Package proof checks that a strategy cannot lose.
//
// From the empty board, as either colour, it follows every move that the strategy may
// choose and every reply, with no draw limit, until no position is new. If the strategy
// is then never blocked and never left with two stones, no game is lost.
//
// It reads no tables, and has its own moves, symmetries and numbering. Of the rest of
// the project it trusts only the board's lines and the strategy's choice.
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
	strategy *strategy.Strategy
	work     work
	sources  map[node][]step // the steps that have led to a node
	marks    []uint32        // room for those of a step's judges
}

// Effort returns the units of progress in a proof.
func Effort(s *strategy.Strategy) (units int64) {
	for _, nodes := range steps(s.Rules.Variant) {
		units += effort(s.Rules.Variant, nodes[0])
	}
	return units
}

// effort is the number of a node's positions, less for those of which few are reached.
func effort(v morris.Variant, n node) int64 {
	positions, free := 1.0, v.Board().Points().Len()
	for _, stones := range []int{n.Mover, n.Waiter} {
		for i := range stones {
			positions, free = positions*float64(free)/float64(i+1), free-1
		}
	}
	if n.InHand > 0 {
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
	for _, nodes := range steps(s.Rules.Variant) {
		done, err := p.work.receipt(nodes[0])
		if err != nil {
			return total, err
		}
		count := reporter.Skip
		if done == nil && p.isReached(nodes) {
			reporter.SetLabel("Proving " + nodes[0].String())
			if done, err = p.prove(ctx, nodes); err != nil {
				if _, lost := errors.AsType[*LossError](err); lost {
					err = errors.Join(err, os.RemoveAll(dir))
				}
				return total, err
			}
			count = reporter.Add
		}
		if count(effort(s.Rules.Variant, nodes[0])); done != nil {
			total.Ours, total.Theirs = total.Ours+done.Ours, total.Theirs+done.Theirs
			for _, exit := range done.Exits {
				p.sources[exit] = append(p.sources[exit], nodes)
			}
		}
	}
	return total, os.RemoveAll(dir)
}

func newProver(s *strategy.Strategy, dir string) *prover {
	p := &prover{index: newIndex(newBoard(strategy.WithoutDraws(s.Rules))), strategy: s, work: work(dir), sources: map[node][]step{}}
	var most uint64
	for _, nodes := range steps(s.Rules.Variant) {
		if n := nodes[0]; n.Ours {
			quiet, capture := p.layout(n.Waiter, n.after(0).Waiter), p.layout(max(n.Waiter-1, 0), n.after(0).Waiter)
			most = max(most, quiet.slots()+capture.slots())
		}
	}
	p.marks = huge.Make[uint32](int(most / 2))
	return p
}

func (p *prover) isStart(n node) bool { return n.InHand == 2*p.Variant.Stones() }

func (p *prover) isReached(nodes step) bool {
	return slices.ContainsFunc(nodes, func(n node) bool { return p.isStart(n) || len(p.sources[n]) > 0 })
}

// prove does one step, and saves what it leads on to.
func (p *prover) prove(ctx context.Context, nodes step) (*receipt, error) {
	s, err := p.explore(ctx, nodes)
	if lost, ok := errors.AsType[defeatError](err); ok {
		return nil, s.trace(ctx, place(lost))
	} else if err != nil {
		return nil, err
	}
	var done receipt
	for n, reached := range s.sets {
		switch count := reached.count(); {
		case slices.Contains(nodes, n) && n.Ours:
			done.Ours = count
		case slices.Contains(nodes, n):
			done.Theirs = count
		case count > 0:
			if err := p.work.saveSet(nodes[0], n, reached); err != nil {
				return nil, err
			}
			done.Exits = append(done.Exits, n)
		}
	}
	return &done, p.work.saveReceipt(nodes[0], &done)
}

// explore searches a step from the positions that earlier ones have led to.
func (p *prover) explore(ctx context.Context, nodes step) (*search, error) {
	runtime.GC() // so that the last step's sets make room for this one's
	s, err := p.newSearch(nodes)
	if err != nil {
		return nil, err
	}
	for _, n := range nodes {
		if p.isStart(n) {
			s.sets[n].row(0).add(0)
		}
		for _, source := range p.sources[n] {
			if err := p.work.addSet(source[0], n, s.sets[n]); err != nil {
				return nil, err
			}
		}
	}
	return s, s.run(ctx)
}
