package solve

import (
	"math/bits"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// A barredSearch values Morabaraba's positions with barred slides, by playing on until the bars are
// gone. A bar never helps the side that it binds, so stored values cut nearly all of that short.
type barredSearch struct {
	*solvedSectors
	rules morris.Rules
	board *morris.Board
}

// A side is one player's stones, and the ends of the slide that is barred to them, if any.
type side struct{ stones, from, to morris.Set }

// denial returns what one side must get for the other not to get a value.
func denial(value tablebase.Value) tablebase.Value { return tablebase.Win + tablebase.Draw - value }

// byShuttle reports whether a mover gets at least a value by some shuttle.
func (b *barredSearch) byShuttle(mover, other side, value tablebase.Value) bool {
	return b.byCapture(mover, other, b.board.InMills(mover.stones), value)
}

// gets reports whether the mover gets at least a value, which is a win or a draw, just after a capture.
// If butForBar, the caller knows that the mover would get it with no bar of its own.
func (b *barredSearch) gets(mover, other side, value tablebase.Value, butForBar bool) bool {
	if mover.stones.Len() < morris.MinStones {
		return false
	}
	row := b.rowOf(mover.stones, other.stones.Len())
	column := b.columnOf(row, other.stones)
	if mover.from == 0 || other.from == 0 && !butForBar {
		if gets := row.failing(0, value, column) == 0; gets && mover.from == 0 || !gets && other.from == 0 {
			return gets
		}
	}
	if c := &row.sector.shortcuts; c.known() && b.barsShuttle(mover) && c.robustWins.row(row.row).Has(column) {
		return true
	}
	return b.byAnyMove(mover, other, 0, value)
}

func (b *barredSearch) byAnyMove(mover, other side, quiet int, value tablebase.Value) bool {
	if limit := b.byStones[mover.stones.Len()][other.stones.Len()].drawLimit; limit > 0 && quiet >= limit {
		return value == tablebase.Draw && b.canMove(mover, other)
	}
	return b.byQuietMove(mover, other, quiet, value) || b.byCapture(mover, other, mover.stones, value)
}

// barsShuttle reports whether a side has a barred slide that would leave a mill.
func (b *barredSearch) barsShuttle(s side) bool {
	return s.from != 0 && s.from&b.board.InMills(s.stones) != 0
}

func (b *barredSearch) canMove(mover, other side) bool {
	for rest := mover.stones; rest != 0; rest &= rest - 1 {
		if b.targets(mover, other, rest&-rest) != 0 {
			return true
		}
	}
	return false
}

// targets returns the points to which a stone may move.
func (b *barredSearch) targets(mover, other side, stone morris.Set) morris.Set {
	empty := b.board.Points() &^ (mover.stones | other.stones)
	if stone == mover.from {
		empty &^= mover.to
	}
	if b.flies(mover) {
		return empty
	}
	return empty & b.board.Neighbours(stone)
}

func (b *barredSearch) flies(s side) bool {
	return b.rules.Flying && s.stones.Len() == morris.MinStones
}

// movable returns the stones that may be able to move to some points.
func (b *barredSearch) movable(s side, to morris.Set) morris.Set {
	if b.flies(s) {
		return s.stones
	}
	return s.stones & b.board.Neighbours(to)
}

// maxQuietMoves is above the most that three stones can fly, and that any number can slide.
const maxQuietMoves = 64

// appendQuietMoves appends the mover's stones after each of its quiet moves.
func (b *barredSearch) appendQuietMoves(all []morris.Set, mover, other side) []morris.Set {
	empty, closers := b.board.Points()&^(mover.stones|other.stones), b.board.Closers(mover.stones)
	for rest := b.movable(mover, empty); rest != 0; rest &= rest - 1 {
		stone := rest & -rest
		targets := b.targets(mover, other, stone)
		if targets&closers != 0 {
			targets &^= b.board.Closers(mover.stones &^ stone)
		}
		for ; targets != 0; targets &= targets - 1 {
			all = append(all, mover.stones^stone^targets&-targets)
		}
	}
	return all
}

func (b *barredSearch) byQuietMove(mover, other side, quiet int, value tablebase.Value) bool {
	row, denied := b.rowOf(other.stones, mover.stones.Len()), denial(value) // Every move leads to that row.
	moves := b.appendQuietMoves(make([]morris.Set, 0, maxQuietMoves), mover, other)
	columns := make([]uint32, 0, maxQuietMoves)
	for _, stones := range moves {
		columns = append(columns, b.columnOf(row, stones))
	}
	// With no bar of the mover's, its stored value has counted these.
	if mover.from != 0 && row.failing(quiet+1, denied, columns...) != 0 {
		return true
	} else if other.from == 0 {
		return false
	}
	doubtful := uint64(1)<<len(moves) - 1
	hasShortcut := quiet == 0 && row.sector.shortcuts.known() && b.barsShuttle(other)
	if hasShortcut {
		doubtful &^= pick(row.sector.shortcuts.robust(denied).row(row.row), columns)
	}
	for ; doubtful != 0; doubtful &= doubtful - 1 {
		moved := side{stones: moves[bits.TrailingZeros64(doubtful)]}
		if hasShortcut && !b.byShuttle(other, moved, denied) || !hasShortcut && !b.byAnyMove(other, moved, quiet+1, denied) {
			return true
		}
	}
	return false
}

// byCapture tries the moves of some stones that close a mill.
func (b *barredSearch) byCapture(mover, other side, stones morris.Set, value tablebase.Value) bool {
	closers := b.board.Closers(mover.stones) &^ (mover.stones | other.stones)
	if stones &= b.movable(mover, closers); stones == 0 || closers == 0 {
		return false
	}
	takeable := other.stones
	if !b.rules.TakeFromMills {
		takeable = b.board.Takeable(other.stones)
	}
	inMills := b.board.InMills(mover.stones)
	for rest := stones; rest != 0; rest &= rest - 1 {
		stone := rest & -rest
		for targets := b.targets(mover, other, stone) & b.board.Closers(mover.stones&^stone); targets != 0; targets &= targets - 1 {
			moved := side{stones: mover.stones ^ stone ^ targets&-targets}
			if stone&inMills != 0 {
				moved.from, moved.to = targets&-targets, stone
			}
			for takes := takeable; takes != 0; takes &= takes - 1 {
				if b.byTaking(mover, other, moved, takes&-takes, value) {
					return true
				}
			}
		}
	}
	return false
}

// byTaking tries one capture, after which the mover's side is moved.
func (b *barredSearch) byTaking(mover, other, moved side, taken morris.Set, value tablebase.Value) bool {
	other.stones &^= taken
	// A bar stays only while its slide would close a mill.
	if other.from != 0 && (other.from == taken || other.to&b.board.Closers(other.stones&^other.from)&^moved.stones == 0) {
		if mover.from == 0 {
			return false // The stored value has counted this move.
		}
		other.from, other.to = 0, 0
	}
	return !b.gets(other, moved, denial(value), mover.from == 0)
}
