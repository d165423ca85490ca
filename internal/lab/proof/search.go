package proof

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A search finds every position of one step that a game can reach.
type search struct {
	*prover
	fronts []*front
	sets   map[node]*set // what has been reached, in the step and just beyond it
}

// A front is a node that is being searched.
type front struct {
	node
	reached *set // its rows are the mover's stones
	queued  *set // the part of reached that has been put in open
	open    *set // yet to be moved from; its rows are the waiter's stones

	// These are by the number of stones taken, and nil where that ends the game.
	next   [2]*set
	judges [2]*judge // only for our moves
}

func (p *prover) newSearch(nodes step) (*search, error) {
	s := &search{prover: p, sets: map[node]*set{}}
	for _, n := range nodes {
		f := &front{node: n, reached: s.setOf(n), queued: p.newSet(n), open: newSet(p.layout(n.Waiter, n.Mover))}
		for taken := range min(n.Waiter, 1) + 1 {
			if next := n.after(taken); !next.over() {
				f.next[taken] = s.setOf(next)
			}
		}
		if err := s.appoint(f); err != nil {
			return nil, err
		}
		s.fronts = append(s.fronts, f)
	}
	return s, nil
}

func (p *prover) newSet(n node) *set { return newSet(p.layout(n.Mover, n.Waiter)) }

func (s *search) setOf(n node) *set {
	if s.sets[n] == nil {
		s.sets[n] = s.newSet(n)
	}
	return s.sets[n]
}

// appoint finds a front its judges, if it is ours.
func (s *search) appoint(f *front) error {
	room := s.marks
	for taken, next := range f.next {
		if f.Ours && next != nil {
			j, err := s.strategy.Judge(f.after(taken).stage())
			if err != nil {
				return err
			}
			f.judges[taken], room = &judge{j, room[:next.slots()/2]}, room[next.slots()/2:]
			clear(f.judges[taken].marks)
		}
	}
	return nil
}

// run moves from every position that has been reached, until none is new. It
// returns a defeatError if one is lost.
func (s *search) run(ctx context.Context) error {
	for again := true; again; {
		again = false
		for _, f := range s.fronts {
			var found atomic.Bool
			err := eachRow(ctx, f.reached, func() rowJob { return (&opener{front: f, found: &found}).open })
			if err == nil && found.Load() {
				again = true
				err = eachRow(ctx, f.open, func() rowJob { return newPlayer(f).playRow })
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

type rowJob func(row int) error

// eachRow does the rows of a set on every core. Each gets a job of its own from hire.
func eachRow(ctx context.Context, s *set, hire func() rowJob) error {
	const share = 16
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			job, rows := hire(), len(s.rowSide.rows)
			for end := int(taken.Add(share)); end-share < rows && ctx.Err() == nil; end = int(taken.Add(share)) {
				for row := end - share; row < min(end, rows); row++ {
					if err := job(row); err != nil {
						return err
					}
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// An opener copies the newly reached positions of a front to its open set.
type opener struct {
	*front
	found *atomic.Bool

	waiters []mask
	homes   []home
	slots   []uint64
}

func (o *opener) open(row int) error {
	reached, queued := o.reached.row(row), o.queued.row(row)
	if slices.Equal(reached, queued) {
		return nil
	}
	o.found.Store(true)
	for i, word := range reached {
		queued[i] ^= word
	}
	o.waiters = o.reached.appendColumns(o.waiters[:0], row, queued)
	copy(queued, reached)

	// The reads in each of these loops miss the cache, and only in a short loop do they overlap.
	to, mover := o.front.open, o.reached.rowSide.rows[row]
	for waiters := range slices.Chunk(o.waiters, batch) {
		o.homes, o.slots = o.homes[:0], o.slots[:0]
		for _, waiter := range waiters {
			o.homes = append(o.homes, to.home(waiter))
		}
		for _, h := range o.homes {
			o.slots = append(o.slots, to.slot(h, mover))
		}
		to.addAll(o.slots)
	}
	return nil
}
