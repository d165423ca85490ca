package proof

import (
	"context"
	"errors"
	"slices"

	"example.com/morris"
)

var errNoTrace = errors.New("the strategy loses, but the way there was not found")

// trace returns the [*LossError] of a game that comes to a defeat. It works back to the
// empty board, and searches each component on the way again.
func (s *search) trace(ctx context.Context, lost state) error {
	line := []state{lost}
	for !s.isStart(line[0].sector) {
		way, source, err := s.pathFromEntry(ctx, line[0])
		if err != nil {
			return err
		}
		line = append(way, line[1:]...)
		if s, err = s.explore(ctx, source); err != nil {
			return err
		}
		parents := s.parents(line[0])
		if len(parents) == 0 {
			return errNoTrace
		}
		line = slices.Insert(line, 0, parents[0])
	}
	return s.replay(line)
}

// pathFromEntry returns the shortest line to end from a position at which the search entered
// this component, and the component that led to that position.
func (s *search) pathFromEntry(ctx context.Context, end state) (line []state, source component, err error) {
	type entry struct {
		sector
		*set
		source component
	}
	var entries []entry
	for _, f := range s.frontiers {
		for _, source := range s.sources[f.sector] {
			e := entry{f.sector, s.newSet(f.sector), source}
			if err := s.work.addSet(source[0], f.sector, e.set); err != nil {
				return nil, nil, err
			}
			entries = append(entries, e)
		}
	}
	next := map[state]state{end: end}
	for queue := []state{end}; len(queue) > 0 && ctx.Err() == nil; queue = queue[1:] {
		at := queue[0]
		if i := slices.IndexFunc(entries, func(e entry) bool { return e.sector == at.sector && e.holds(at.position) }); i >= 0 {
			for ; at != end; at = next[at] {
				line = append(line, at)
			}
			return append(line, end), entries[i].source, nil
		}
		for _, earlier := range s.parents(at) {
			if _, seen := next[earlier]; !seen {
				next[earlier], queue = at, append(queue, earlier)
			}
		}
	}
	return nil, nil, errors.Join(ctx.Err(), errNoTrace)
}

// parents returns the positions that the search reached, and from which it moved to at. It
// tries every way to take back a move.
func (s *search) parents(at state) (states []state) {
	empty := s.all &^ (at.mover | at.other)
	for _, f := range s.frontiers {
		if f.after(0) != at.sector && f.after(1) != at.sector {
			continue
		}
		for _, to := range eachOrNone(at.other) {
			for _, from := range eachOrNone(empty) {
				for _, taken := range eachOrNone(empty &^ from) {
					p := state{f.sector, position{at.other&^to | from, at.mover | taken}}
					if p.mover.count() == f.Mover && p.other.count() == f.Other && f.reached.holds(p.position) && s.moveBetween(p, at) != (morris.Move{}) {
						states = append(states, p)
					}
				}
			}
		}
	}
	return states
}

func eachOrNone(points mask) []mask {
	each := []mask{0}
	for ; points != 0; points &= points - 1 {
		each = append(each, points.lowest())
	}
	return each
}

// moveBetween returns the legal move from one position to another, which on our turn
// must be an option, or else the zero Move.
func (p *prover) moveBetween(from, to state) morris.Move {
	before, err := p.positionOf(from)
	if err != nil {
		return morris.Move{}
	}
	moves := before.Moves()
	if from.Ours {
		moves, _ = p.strategy.Options(before) // It cannot fail, since the search has read the same parts.
	}
	for _, m := range moves {
		if after := before.After(m); after.Stones(after.Turn()) == p.set(to.mover) && after.Stones(before.Turn()) == p.set(to.other) {
			return m
		}
	}
	return morris.Move{}
}

// positionOf converts a state, and gives White the move wherever the hands allow it.
func (b *board) positionOf(at state) (morris.Position, error) {
	setup := morris.Setup{Turn: morris.Color(at.InHand % 2)}
	mover, other := setup.Turn, setup.Turn.Opponent()
	setup.Stones[mover], setup.Hand[mover] = b.set(at.mover), (at.InHand+1)/2
	setup.Stones[other], setup.Hand[other] = b.set(at.other), at.InHand/2
	return b.Position(setup)
}

// replay plays a line from the empty board by the root package's rules, and then any
// capture that ends it.
func (p *prover) replay(line []state) error {
	loss := &LossError{Game: morris.NewGame(p.Start()), Side: morris.Black}
	if line[0].Ours {
		loss.Side = morris.White
	}
	for i, at := range line[1:] {
		if err := loss.Game.Play(p.moveBetween(line[i], at)); err != nil {
			return errors.Join(errNoTrace, err)
		}
	}
	for _, m := range loss.Game.Position().Moves() {
		if m.Take != morris.NoPoint {
			_ = loss.Game.Play(m) // It is legal.
			break
		}
	}
	if loss.Game.Outcome().Result != morris.WinFor(loss.Side.Opponent()) {
		return errNoTrace
	}
	return loss
}
