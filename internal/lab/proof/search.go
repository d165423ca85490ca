package proof

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A search finds every position of one component that a game can reach.
type search struct {
	*prover
	frontiers []*frontier
	sets      map[sector]*set // what has been reached, in the component and just beyond it
}

// A frontier is a sector that is being searched.
type frontier struct {
	sector
	reached *set // its rows are the mover's stones
	queued  *set // the part of reached that has been put in open
	open    *set // yet to be moved from; its rows are the other side's stones

	// These are by the number of stones taken, and nil where that ends the game.
	next   [2]*set
	caches [2]*gradeCache // only for our moves
}

func (p *prover) newSearch(sectors component) (*search, error) {
	s := &search{prover: p, sets: map[sector]*set{}}
	for _, sec := range sectors {
		f := &frontier{sector: sec, reached: s.setOf(sec), queued: p.newSet(sec), open: newSet(p.layout(sec.Other, sec.Mover))}
		for taken := range min(sec.Other, 1) + 1 {
			if next := sec.after(taken); !next.over() {
				f.next[taken] = s.setOf(next)
			}
		}
		if err := s.attachGraders(f); err != nil {
			return nil, err
		}
		s.frontiers = append(s.frontiers, f)
	}
	return s, nil
}

func (p *prover) newSet(sec sector) *set { return newSet(p.layout(sec.Mover, sec.Other)) }

func (s *search) setOf(sec sector) *set {
	if s.sets[sec] == nil {
		s.sets[sec] = s.newSet(sec)
	}
	return s.sets[sec]
}

// attachGraders gives a frontier its graders, with empty caches, if the strategy is to move there.
func (s *search) attachGraders(f *frontier) error {
	spare := s.cacheWords
	for taken, next := range f.next {
		if f.Ours && next != nil {
			grader, err := s.strategy.Grader(f.after(taken).stage())
			if err != nil {
				return err
			}
			f.caches[taken], spare = &gradeCache{grader, spare[:next.slots()/2]}, spare[next.slots()/2:]
			clear(f.caches[taken].words)
		}
	}
	return nil
}

// run moves from every position that has been reached, until none is new. It
// returns a defeatError if one is lost.
func (s *search) run(ctx context.Context) error {
	for again := true; again; {
		again = false
		for _, f := range s.frontiers {
			var found atomic.Bool
			err := eachRow(ctx, f.reached, func() rowFunc { return (&openSetFiller{frontier: f, found: &found}).fillRow })
			if err == nil && found.Load() {
				again = true
				err = eachRow(ctx, f.open, func() rowFunc { return newExpander(f).expandRow })
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

type rowFunc func(row int) error

// eachRow shares the rows of a set among all cores. Each goroutine calls newWorker once,
// for a function with buffers of its own.
func eachRow(ctx context.Context, s *set, newWorker func() rowFunc) error {
	const chunkRows = 16
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			do, rows := newWorker(), len(s.rowSets.rows)
			for end := int(taken.Add(chunkRows)); end-chunkRows < rows && ctx.Err() == nil; end = int(taken.Add(chunkRows)) {
				for row := end - chunkRows; row < min(end, rows); row++ {
					if err := do(row); err != nil {
						return err
					}
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// An openSetFiller copies the newly reached positions of a frontier to its open set.
type openSetFiller struct {
	*frontier
	found *atomic.Bool

	others   []mask
	mappings []mapping
	slots    []uint64
}

func (o *openSetFiller) fillRow(row int) error {
	reached, queued := o.reached.row(row), o.queued.row(row)
	if slices.Equal(reached, queued) {
		return nil
	}
	o.found.Store(true)
	for i, word := range reached {
		queued[i] ^= word
	}
	o.others = o.reached.appendColumns(o.others[:0], row, queued)
	copy(queued, reached)

	// The reads in each of these loops miss the cache, and only in a short loop do they overlap.
	to, mover := o.open, o.reached.rowSets.rows[row]
	for others := range slices.Chunk(o.others, batch) {
		o.mappings, o.slots = o.mappings[:0], o.slots[:0]
		for _, other := range others {
			o.mappings = append(o.mappings, to.mapToRow(other))
		}
		for _, m := range o.mappings {
			o.slots = append(o.slots, to.slot(m, mover))
		}
		to.addAll(o.slots)
	}
	return nil
}
