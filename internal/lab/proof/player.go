package proof

import (
	"math"

	"example.com/morris/internal/engine/strategy"
)

// A player makes all the opponent's moves, or all that the strategy may choose,
// from the open positions of a front. A quiet move keeps the waiter's stones, and
// so stays in the row that this player has to itself.
type player struct {
	*front
	search *search

	waiter, victims mask
	quiet           home
	afterTaking     [32]home // by the point of the stone

	movers []mask
	moves  []move
	slots  []uint64
	grades []strategy.Grade
}

// A defeatError is a position in which the strategy is blocked, or the opponent can take
// its last stone but two.
type defeatError place

func (defeatError) Error() string { return "the strategy can lose" }

func (pl *player) playRow(row int) error {
	pl.movers = pl.open.appendColumns(pl.movers[:0], row, pl.open.row(row))
	if len(pl.movers) == 0 {
		return nil
	}
	clear(pl.open.row(row))
	pl.face(pl.open.rowSide.rows[row])
	for _, mover := range pl.movers {
		if !pl.play(mover) {
			return defeatError{pl.node, position{mover, pl.waiter}}
		}
	}
	return nil
}

// face readies the player for positions in which the waiter has these stones.
func (pl *player) face(waiter mask) {
	pl.waiter, pl.victims, pl.quiet = waiter, pl.search.victims(waiter), pl.next[0].home(waiter)
	for rest := pl.victims; rest != 0 && pl.next[1] != nil; rest &= rest - 1 {
		pl.afterTaking[rest.first()] = pl.next[1].home(waiter ^ rest.lowest())
	}
}

// play adds the positions that can follow one, and reports whether the strategy survives.
func (pl *player) play(mover mask) bool {
	pl.moves = pl.search.appendMoves(pl.moves[:0], pl.node, position{mover, pl.waiter}, pl.victims)
	if pl.Ours {
		pl.choose()
		return len(pl.moves) > 0
	}
	for _, m := range pl.moves {
		switch {
		case m.taken == 0:
			pl.next[0].add(pl.next[0].slot(pl.quiet, m.moved))
		case pl.next[1] == nil:
			return false
		default:
			pl.addCapture(m)
		}
	}
	return true
}

func (pl *player) addCapture(m move) {
	pl.next[1].add(pl.next[1].slot(pl.afterTaking[m.taken.first()], m.moved))
}

// choose adds the positions after the strategy's options.
func (pl *player) choose() {
	pl.slots, pl.grades = pl.slots[:0], pl.grades[:0]
	best := strategy.Banned
	for _, m := range pl.moves {
		slot, grade := pl.grade(m)
		pl.slots, pl.grades, best = append(pl.slots, slot), append(pl.grades, grade), max(best, grade)
	}
	bar := pl.judges[0].Bar(best)
	for i, m := range pl.moves {
		switch {
		case pl.grades[i] < bar:
		case m.taken == 0:
			pl.next[0].add(pl.slots[i])
		case pl.next[1] != nil:
			pl.addCapture(m)
		}
	}
}

// grade returns a move's grade, and the slot after it if it is quiet. Those grades
// are remembered, with the sign bit flipped so that 0 is none.
func (pl *player) grade(m move) (slot uint64, grade strategy.Grade) {
	b := pl.search.board
	switch {
	case m.taken == 0:
		slot = pl.next[0].slot(pl.quiet, m.moved)
		known := &pl.search.grades[slot]
		if *known == 0 {
			*known = pl.judges[0].Grade(b.set(m.moved), b.set(pl.waiter)) ^ math.MinInt16
		}
		return slot, *known ^ math.MinInt16
	case pl.next[1] == nil:
		return 0, strategy.Won
	default:
		return 0, pl.judges[1].Grade(b.set(m.moved), b.set(pl.waiter^m.taken))
	}
}
