package builder

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A node is a sector, with us or the opponent to move.
type node struct {
	sector.Sector
	Ours bool
}

// reached returns the positions of a node that the walk has come to, in the
// tables' rows and columns.
func (b *builder) reached(n node) *bitmap {
	if b.Reached[n] == nil {
		b.Reached[n] = newBitmap(b.board, n.Mover, n.Other)
	}
	return b.Reached[n]
}

// A frontier is a node that is being walked.
type frontier struct {
	node
	reached, queued *bitmap // queued is the part of reached that has gone into todo
	todo            *bitmap // with rows and columns exchanged, so that a quiet move stays in its row
	successors      [2]successor
	movers          []sector.Mask // the columns of todo
	others          []sector.Mask // and of reached
}

// walkSectors walks some sectors, from the positions that earlier ones have led to.
// It keeps what their filters need.
func (b *builder) walkSectors(ctx context.Context, sectors []sector.Sector) error {
	for _, sec := range sectors {
		b.progress.SetLabel("Walking " + sec.String())
		ours := node{sec, true}
		walks := [][]node{{ours, {sec.AfterQuiet(), false}}}
		if sec.Placing() {
			walks = [][]node{{ours}, {{sec, false}}}
		}
		for _, nodes := range walks {
			if err := b.walk(ctx, nodes...); err != nil {
				return err
			}
		}
		delete(b.Reached, ours)
		delete(b.values, sec.AfterQuiet())
		b.progress.Add(b.movingSlots(sec))
	}
	return nil
}

// walk follows every move from some nodes until no new position of theirs is reached.
func (b *builder) walk(ctx context.Context, nodes ...node) error {
	if !slices.ContainsFunc(nodes, func(n node) bool { return b.Reached[n] != nil && b.Reached[n].count() > 0 }) {
		return nil
	}
	var frontiers []*frontier
	for _, n := range nodes {
		f := &frontier{
			node: n, reached: b.reached(n), queued: newBitmap(b.board, n.Mover, n.Other), todo: newBitmap(b.board, n.Other, n.Mover),
			movers: subsets(b.board.Points-n.Other, n.Mover), others: subsets(b.board.Points-n.Mover, n.Other),
		}
		if err := b.openSuccessors(f); err != nil {
			return err
		}
		frontiers = append(frontiers, f)
	}
	for more := true; more; {
		more = false
		for _, f := range frontiers {
			found, err := b.fillTodo(ctx, f)
			if found {
				more, err = true, b.expand(ctx, f)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// fillTodo puts the newly reached positions in todo, and reports whether there were any.
func (b *builder) fillTodo(ctx context.Context, f *frontier) (bool, error) {
	if b.homes[f.Other] == nil {
		b.homes[f.Other] = bitrow.NewHomes(b.board, f.Other)
	}
	var found atomic.Bool
	path, cores := bitrow.Fastest(), runtime.GOMAXPROCS(0)
	transposition := &bitrow.Transposition{
		Board: b.board, Subsets: f.others, Homes: b.homes[f.Other], Column: bitrow.NewRanker(f.Mover),
		To: f.todo.Bits, RowWords: f.todo.Words,
	}
	err := parallel.For(ctx, cores, func(ctx context.Context, core int) error {
		transposer := path.NewTransposer()
		transposer.Join(transposition)
		fresh, list := make(bitrow.Row, f.reached.Words), bitrow.ListBuffer(f.reached.Words)
		for row := core; row < f.reached.rows() && ctx.Err() == nil; row += cores {
			if path.AndNot(fresh, f.reached.row(row), f.queued.row(row)); path.Count(fresh) > 0 {
				found.Store(true)
				copy(f.queued.row(row), f.reached.row(row))
				transposer.Add(b.board.Rows(f.Mover)[row], path.List(list, fresh))
			}
		}
		transposer.Finish()
		return nil
	})
	return found.Load(), err
}

// expand makes the moves of the positions in todo, and empties it.
func (b *builder) expand(ctx context.Context, f *frontier) error {
	path, cores := bitrow.Fastest(), runtime.GOMAXPROCS(0)
	return parallel.For(ctx, cores, func(ctx context.Context, core int) error {
		e, list := b.newExpander(f), bitrow.ListBuffer(f.todo.Words)
		for row := core; row < f.todo.rows() && ctx.Err() == nil; row += cores {
			if path.Count(f.todo.row(row)) == 0 {
				continue
			}
			e.expandRow(row, path.List(list, f.todo.row(row)))
			clear(f.todo.row(row))
		}
		return nil
	})
}
