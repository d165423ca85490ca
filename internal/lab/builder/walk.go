package builder

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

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
func (b *builder) reached(n node) *plane {
	if b.Reached[n] == nil {
		b.Reached[n] = newPlane(b.board, n.Mover, n.Other)
	}
	return b.Reached[n]
}

// A leg is a node that is being walked.
type leg struct {
	node
	reached, taken *plane // taken is what has gone into todo
	todo           *plane // with rows and columns exchanged, so that a quiet move stays in its row
	exits          [2]exit
	movers         []sector.Mask // the columns of todo
	others         []sector.Mask // and of reached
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
	var legs []*leg
	for _, n := range nodes {
		l := &leg{
			node: n, reached: b.reached(n), taken: newPlane(b.board, n.Mover, n.Other), todo: newPlane(b.board, n.Other, n.Mover),
			movers: subsets(b.board.Points-n.Other, n.Mover), others: subsets(b.board.Points-n.Mover, n.Other),
		}
		if err := b.openExits(l); err != nil {
			return err
		}
		legs = append(legs, l)
	}
	for more := true; more; {
		more = false
		for _, l := range legs {
			found, err := b.gather(ctx, l)
			if found {
				more, err = true, b.expand(ctx, l)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// gather puts the newly reached positions in todo, and reports whether there were any.
func (b *builder) gather(ctx context.Context, l *leg) (bool, error) {
	if b.homes[l.Other] == nil {
		b.homes[l.Other] = bitrow.NewHomes(b.board, l.Other)
	}
	var found atomic.Bool
	path, transposers := bitrow.Fastest(), make(chan *bitrow.Transposer, runtime.GOMAXPROCS(0))
	turn := &bitrow.Turn{
		Board: b.board, Subsets: l.others, Homes: b.homes[l.Other], Column: bitrow.NewRanker(l.Mover),
		To: l.todo.Bits, RowWords: l.todo.Words,
	}
	err := inParallel(ctx, l.reached.rows(), func() func(int) {
		transposer := path.NewTransposer()
		transposer.Join(turn)
		transposers <- transposer
		fresh, list := make(bitrow.Row, l.reached.Words), bitrow.ListBuffer(l.reached.Words)
		return func(row int) {
			if path.AndNot(fresh, l.reached.row(row), l.taken.row(row)); path.Count(fresh) > 0 {
				found.Store(true)
				copy(l.taken.row(row), l.reached.row(row))
				transposer.Add(b.board.Rows(l.Mover)[row], path.List(list, fresh))
			}
		}
	})
	close(transposers)
	for transposer := range transposers {
		transposer.Finish()
	}
	return found.Load(), err
}

// expand makes the moves of the positions in todo, and empties it.
func (b *builder) expand(ctx context.Context, l *leg) error {
	path := bitrow.Fastest()
	return inParallel(ctx, l.todo.rows(), func() func(int) {
		m, list := b.newMover(l), bitrow.ListBuffer(l.todo.Words)
		return func(row int) {
			if path.Count(l.todo.row(row)) == 0 {
				return
			}
			m.enter(row)
			for _, column := range path.List(list, l.todo.row(row)) {
				m.move(l.movers[column])
			}
			clear(l.todo.row(row))
		}
	})
}
