package solve

import (
	"context"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A solver works through the steps of one rule set. It holds in memory only
// what later steps will read.
type solver struct {
	rules   morris.Rules
	board   *sector.Board
	path    bitrow.Path
	workers []*worker
	folder  *folder

	columns map[[2]int]*columns
	homes   [sector.MaxPoints]*bitrow.Homes // by stones
	held    map[input]values
	later   schedule // the steps after the current one
}

func newSolver(rules morris.Rules, path bitrow.Path, threads int, f *folder) *solver {
	s := &solver{
		rules: rules, board: sector.BoardOf(rules.Variant), path: path, folder: f,
		columns: map[[2]int]*columns{}, held: map[input]values{},
	}
	for thread := range threads {
		s.workers = append(s.workers, &worker{Path: path, thread: thread})
	}
	return s
}

// run solves and stores a step. It calls roundDone now and then during a long one.
func (s *solver) run(ctx context.Context, st step, later schedule, roundDone func()) error {
	s.later = later
	for _, in := range st.inputs() {
		if err := s.recall(ctx, in); err != nil {
			return err
		}
	}
	if sec := st[0]; sec.Placing() {
		byOther := s.solvePlacing(ctx, sec, s.held[input{sector: sec.AfterQuiet()}], s.capturesFrom(sec))
		s.forget()
		return s.store(ctx, sec, byOther, solution{values: s.turnValues(ctx, byOther, everyRow), freePlies: func() {}})
	}

	var sides []*side
	for _, sec := range st {
		sides = append(sides, s.newSide(sec, s.capturesFrom(sec)))
	}
	if err := s.retrograde(ctx, sides, roundDone); err != nil {
		return err
	}
	s.forget()
	var byOther []values
	for _, d := range sides {
		byOther = append(byOther, s.finish(ctx, d))
	}
	for i, sec := range st {
		if err := s.store(ctx, sec, byOther[i], sides[len(sides)-1-i].after); err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) capturesFrom(sec sector.Sector) captureValues {
	next := sec.AfterCapture()
	return captureValues{s.held[input{next, true}], next.Over()}
}

// store writes a solved sector, keeps what later steps need of it, and frees the rest.
func (s *solver) store(ctx context.Context, sec sector.Sector, byOther values, byMover solution) error {
	defer byOther.free()
	err := s.save(ctx, sec, byMover)
	byMover.freePlies()
	s.held[input{sector: sec}] = byMover.values
	s.forget()
	if in := (input{sec, true}); err == nil && s.later.needs(in) {
		s.held[in] = s.captures(ctx, byOther)
	}
	return err
}

// recall brings an input into memory from the tables of an earlier run.
func (s *solver) recall(ctx context.Context, in input) error {
	if _, ok := s.held[in]; ok {
		return nil
	}
	v, err := s.load(ctx, in.sector)
	if err != nil {
		return err
	}
	if in.captures {
		byOther := s.turnValues(ctx, v, everyRow)
		v.free()
		v = s.captures(ctx, byOther)
		byOther.free()
	}
	s.held[in] = v
	return nil
}

// forget frees the inputs that no later step reads.
func (s *solver) forget() {
	for in, v := range s.held {
		if !s.later.needs(in) {
			v.free()
			delete(s.held, in)
		}
	}
}
