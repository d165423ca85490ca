package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/terminal/progress"
)

// MaxThreads bounds [Options.Threads].
const MaxThreads = 1024

// Options say what to solve and how.
type Options struct {
	Rules morris.Rules

	// Dir is the folder of all tables. The rule set gets a folder inside it.
	Dir string

	// MaxStones, if not 0, limits the solve to the moving phase with at most so
	// many stones on the board.
	MaxStones int

	// Threads is the number of threads, or 0 for one on each core.
	Threads int

	// Portable turns off the vector instructions. The files are the same.
	Portable bool

	// Force starts even when memory or disk looks too small.
	Force bool

	// withHands makes MaxStones count the stones in hand too, so that a test reaches
	// the smallest placing sectors.
	withHands bool

	// These, if not 0, replace the constants of their names, so that a test reaches them.
	maxHeld, planeBudget int64
}

// Validate reports what is wrong with the options, or returns nil.
func (o Options) Validate() error {
	switch least := 2 * morris.MinStones; {
	case o.Dir == "":
		return errors.New("no folder for the tables")
	case o.MaxStones != 0 && o.MaxStones < least:
		return fmt.Errorf("the most stones cannot be %d: the smallest sector has %d", o.MaxStones, least)
	case o.Threads < 0 || o.Threads > MaxThreads:
		return fmt.Errorf("the number of threads cannot be %d: want 1 to %d", o.Threads, MaxThreads)
	}
	return tablebase.Supports(o.Rules)
}

// Effort returns the work of a solve from nothing, in the units that [Run] reports.
func (o Options) Effort() (work int64) {
	for _, j := range o.jobs() {
		work += j.effort(sector.BoardOf(o.Rules.Variant))
	}
	return work
}

// Run solves every sector that has no sound table yet. Stopped in any way, it
// leaves only whole tables, and a later Run goes on from them.
func Run(ctx context.Context, o Options, report progress.Reporter) (err error) {
	if err := o.Validate(); err != nil {
		return err
	}
	f, err := openFolder(o.Dir, o.Rules)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.close()) }()

	s := newSolver(o, f)
	todo, err := s.remaining(ctx, o.jobs(), report)
	if err != nil || len(todo) == 0 {
		return err
	}

	need := todo.estimate(o.Rules)
	if err := available(o.Dir).covers(need); err != nil && !o.Force {
		return err
	}
	report.Printf("Solving %s (threads: %d, %s code). It needs about %s of memory and %s of disk.",
		o.Rules, len(s.workers), s.path, Size(need.memory), Size(need.disk))
	err = s.runAll(ctx, todo, report)
	return cmp.Or(s.writing.Wait(), err, s.removeSpills(true))
}

// remaining returns the jobs that lack a table.
func (s *solver) remaining(ctx context.Context, all []job, report progress.Reporter) (todo jobList, err error) {
	report.SetLabel("Checking finished tables")
	for _, j := range all {
		done := true
		for _, sec := range j.sectors {
			has, err := s.folder.has(sec, report)
			if err != nil {
				return nil, err
			}
			done = done && has
		}
		if done {
			report.Skip(j.effort(s.board))
		} else {
			todo = append(todo, j)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	if done := len(all) - len(todo); done > 0 && len(todo) > 0 {
		report.Printf("Going on from an earlier run, which finished %d of %d steps.", done, len(all))
	}
	return todo, nil
}

func (s *solver) runAll(ctx context.Context, todo jobList, report progress.Reporter) error {
	defer s.pages.release()
	s.readers = todo.readers()
	for i, j := range todo {
		report.SetLabel("Solving " + j.sectors[0].String())
		if err := cmp.Or(s.removeSpills(false), s.makeRoom(todo[i:])); err != nil {
			return err
		}
		left := j.effort(s.board)
		roundDone := func() { // Early rounds settle the most.
			const share = 32
			report.Add(left / share)
			left -= left / share
		}
		if err := s.run(ctx, j, roundDone); err != nil {
			return err
		}
		report.Add(left)
	}
	return nil
}
