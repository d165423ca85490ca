package solve

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A solver works through the jobs of one rule set. It holds in memory only
// what later jobs will read.
type solver struct {
	rules   morris.Rules
	board   *sector.Board
	path    bitrow.Path
	workers []*worker
	folder  *folder
	writing errgroup.Group // one table at most

	columns map[[2]int]*columns
	homes   [sector.MaxPoints]*bitrow.Homes // by stones
	held    map[input]values
	spills  map[input]*spill
	readers map[input]int // how many of the jobs after the current one read each
	maxHeld int64
	budget  int64
	pages   pageAllocator
	search  *barredSearch
}

func newSolver(o Options, f *folder) *solver {
	s := &solver{
		rules: o.Rules, board: sector.BoardOf(o.Rules.Variant), folder: f,
		columns: map[[2]int]*columns{}, held: map[input]values{}, spills: map[input]*spill{},
		maxHeld: cmp.Or(o.maxHeld, maxHeld), budget: cmp.Or(o.planeBudget, planeBudget),
	}
	if !o.Portable {
		s.path = bitrow.Fastest()
	}
	for thread := range cmp.Or(o.Threads, runtime.GOMAXPROCS(0)) {
		s.workers = append(s.workers, &worker{Path: s.path, thread: thread, transposer: s.path.NewTransposer()})
	}
	return s
}

// run solves and stores a job. It calls roundDone now and then during a long one.
func (s *solver) run(ctx context.Context, j job, roundDone func()) (err error) {
	defer s.freeUnneeded()
	for _, in := range j.inputs() {
		if err := s.loadInput(ctx, in); err != nil {
			return err
		}
		s.readers[in]--
	}
	if sec := j.sectors[0]; !j.slides {
		byOther := s.placementsFrom(ctx, sec)
		s.freeUnneeded()
		return s.store(ctx, sec, byOther, solution{values: s.transposeValues(ctx, byOther, everyRow)})
	}

	if len(j.below) > 0 {
		s.startSearch(j)
	}
	var pair []*sectorState
	for _, sec := range j.sectors {
		placed := input{placementsFrom, sec}
		pair = append(pair, s.newSectorState(sec, s.capturesBefore(sec.Mirror()), s.held[placed]))
		delete(s.held, placed)
	}
	defer func() {
		for _, st := range pair {
			err = cmp.Or(err, st.mirror.distances.file.remove())
		}
	}()
	if err := s.retrograde(ctx, pair, roundDone); err != nil {
		return err
	}
	var byOther []values
	for _, st := range pair {
		byOther = append(byOther, s.finish(ctx, st))
	}
	if s.rules.Variant == morris.Morabaraba {
		s.prepareForBars(ctx, pair, byOther)
	}
	for i, sec := range j.sectors {
		if err := s.store(ctx, sec, byOther[i], pair[len(pair)-1-i].mirror); err != nil {
			return err
		}
	}
	return nil
}

// capturesBefore returns the values of the moves that close a mill and so reach sec before they
// take a stone.
func (s *solver) capturesBefore(sec sector.Sector) captureValues {
	return captureValues{s.held[input{capturesInto, sec.LessOne()}]}
}

func (s *solver) placementsFrom(ctx context.Context, sec sector.Sector) values {
	return s.placements(ctx, sec, s.held[input{valuesOf, sec.AfterQuiet()}], s.capturesBefore(sec.AfterQuiet()))
}

// store writes a solved sector, and makes what later jobs need of it.
func (s *solver) store(ctx context.Context, sec sector.Sector, byOther values, byMover solution) error {
	defer byOther.free()
	err := s.save(ctx, sec, byMover)
	s.held[input{valuesOf, sec}] = byMover.values
	if err != nil {
		return err
	}
	if in := (input{placementsFrom, sec.BeforePlacement()}); s.readers[in] > 0 {
		s.held[in] = s.placementsFrom(ctx, in.sector)
	}
	if in := (input{capturesInto, sec}); s.readers[in] > 0 && in.worthHolding(s.rules, s.kept(), s.maxHeld) {
		s.held[in] = s.captures(ctx, byOther)
	}
	return nil
}

// kept returns the inputs that are in memory or spilled.
func (s *solver) kept() map[input]bool {
	all := map[input]bool{}
	for in := range s.held {
		all[in] = true
	}
	for in := range s.spills {
		all[in] = true
	}
	return all
}

// loadInput brings an input into memory, if it is not there.
func (s *solver) loadInput(ctx context.Context, in input) error {
	if _, ok := s.held[in]; ok {
		return nil
	}
	if s.spills[in] != nil {
		return s.restore(in)
	}
	if in.kind == placementsFrom {
		for _, part := range placementInputs(in.sector) {
			if err := s.loadInput(ctx, part); err != nil {
				return err
			}
		}
		s.held[in] = s.placementsFrom(ctx, in.sector)
		return nil
	}
	if err := s.writing.Wait(); err != nil {
		return err
	}
	v, err := s.load(ctx, in.sector)
	if err != nil {
		return err
	}
	if in.kind == capturesInto {
		byOther := s.transposeValues(ctx, v, everyRow)
		v.free()
		v = s.captures(ctx, byOther)
		byOther.free()
	}
	s.held[in] = v
	return nil
}

// freeUnneeded frees the inputs that no later job reads.
func (s *solver) freeUnneeded() {
	for in, v := range s.held {
		if s.readers[in] == 0 {
			v.free()
			delete(s.held, in)
		}
	}
}
