package solve

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

type solvedSector struct {
	values
	drawLimit int
}

// solvedSectors are by the stones of the mover and of the other side.
type solvedSectors [sector.MaxPoints/2 + 1][sector.MaxPoints/2 + 1]solvedSector

// A barredSearch values Morabaraba's positions with barred slides, by playing on until the bars are
// gone. A bar never helps the side that it binds, so stored values cut nearly all of that short.
type barredSearch struct {
	rules  morris.Rules
	board  *morris.Board
	index  *sector.Board
	solved *solvedSectors

	// The positions of one row lead to the same few hundred rows.
	homes [1 << homeBits]knownHome
}

const homeBits = 12

// A knownHome is a [sector.Home] in the form that is quickest to use.
type knownHome struct {
	stones morris.Set
	row    int
	bits   [32]sector.Mask // by point
}

// A side is one player's stones, and the ends of the slide that is barred to them, if any.
type side struct{ stones, from, to morris.Set }

// denial returns what one side must get for the other not to get a value.
func denial(value tablebase.Value) tablebase.Value { return tablebase.Win + tablebase.Draw - value }

// byShuttle reports whether a mover gets at least a value by some shuttle.
func (b *barredSearch) byShuttle(mover, other morris.Set, value tablebase.Value) bool {
	return b.byCapture(side{stones: mover}, side{stones: other}, b.board.InMills(mover), value)
}

// gets reports whether the mover gets at least a value, which is a win or a draw. If butForBar, the
// caller knows that the mover would get it with no bar of its own.
func (b *barredSearch) gets(mover, other side, quiet int, value tablebase.Value, butForBar bool) bool {
	if mover.stones.Len() < morris.MinStones {
		return false
	}
	sec := &b.solved[mover.stones.Len()][other.stones.Len()]
	if mover.from == 0 || other.from == 0 && !butForBar {
		row := b.rowOf(mover.stones, other.stones.Len(), quiet)
		if gets := row.gets(row.pack(other.stones), value); gets && mover.from == 0 || !gets && other.from == 0 {
			return gets
		}
		butForBar = true
	}
	if mover.from != 0 && sec.shortcuts.robust.bits != nil && (butForBar || quiet == 0) && mover.from&b.board.InMills(mover.stones) != 0 {
		// The barred slide is a shuttle, so it makes no difference to a robust win.
		if b.has(&sec.shortcuts.robust, mover, other) {
			return true
		} else if quiet == 1 && value == tablebase.Win {
			return b.byCapture(mover, other, b.board.InMills(mover.stones), value)
		}
	}
	if slippery := &sec.shortcuts.slippery; mover.from == 0 && value == tablebase.Draw && slippery.bits != nil && !b.has(slippery, mover, other) {
		return b.byCapture(mover, other, mover.stones, value)
	}
	if sec.drawLimit > 0 && quiet >= sec.drawLimit {
		return value == tablebase.Draw && b.canMove(mover, other)
	}
	return b.byQuietMove(mover, other, quiet, value) || b.byCapture(mover, other, mover.stones, value)
}

// has reads a plane whose rows are the other side's stones.
func (b *barredSearch) has(p *plane, mover, other side) bool {
	home := b.homeOf(other.stones)
	return p.bits[home.row*p.words:].Has(p.ranker.Rank(home.pack(mover.stones)))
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

func (b *barredSearch) byQuietMove(mover, other side, quiet int, value tablebase.Value) bool {
	empty, closers := b.board.Points()&^(mover.stones|other.stones), b.board.Closers(mover.stones)
	var (
		row    storedRow
		packed sector.Mask
	)
	if other.from == 0 { // Every move then leads to a stored position, and all to one row.
		row = b.rowOf(other.stones, mover.stones.Len(), quiet+1)
		packed = row.pack(mover.stones)
	}
	for rest := b.movable(mover, empty); rest != 0; rest &= rest - 1 {
		stone := rest & -rest
		targets := b.targets(mover, other, stone)
		if targets&closers != 0 {
			targets &^= b.board.Closers(mover.stones &^ stone)
		}
		for ; targets != 0; targets &= targets - 1 {
			to := targets & -targets
			if other.from == 0 {
				if !row.gets(packed^row.pack(stone|to), denial(value)) {
					return true
				}
			} else if moved := mover.stones ^ stone ^ to; b.byReaching(mover, other, side{stones: moved}, 0, quiet+1, value) {
				return true
			}
		}
	}
	return false
}

// byCapture tries the moves of some stones that close a mill.
func (b *barredSearch) byCapture(mover, other side, stones morris.Set, value tablebase.Value) bool {
	closers := b.board.Closers(mover.stones) &^ (mover.stones | other.stones)
	if closers == 0 {
		return false
	}
	takeable := other.stones
	if !b.rules.TakeFromMills {
		takeable = b.board.Takeable(other.stones)
	}
	inMills := b.board.InMills(mover.stones)
	for rest := stones & b.movable(mover, closers); rest != 0; rest &= rest - 1 {
		stone := rest & -rest
		for targets := b.targets(mover, other, stone) & b.board.Closers(mover.stones&^stone); targets != 0; targets &= targets - 1 {
			moved := side{stones: mover.stones ^ stone ^ targets&-targets}
			if stone&inMills != 0 {
				moved.from, moved.to = targets&-targets, stone
			}
			for takes := takeable; takes != 0; takes &= takes - 1 {
				if b.byReaching(mover, other, moved, takes&-takes, 0, value) {
					return true
				}
			}
		}
	}
	return false
}

// byReaching tries one move, after which the mover's side is moved and the other lacks a taken stone.
func (b *barredSearch) byReaching(mover, other, moved side, taken morris.Set, quiet int, value tablebase.Value) bool {
	other.stones &^= taken
	// A bar stays only while its slide would close a mill.
	if other.from != 0 && (other.from == taken || other.to&b.board.Closers(other.stones&^other.from)&^moved.stones == 0) {
		if mover.from == 0 {
			return false // The stored value has counted this move.
		}
		other.from, other.to = 0, 0
	}
	return !b.gets(other, moved, quiet, denial(value), mover.from == 0)
}

// homeOf returns a home that lasts until the next call.
func (b *barredSearch) homeOf(stones morris.Set) *knownHome {
	const mix = 0x9E3779B97F4A7C15
	home := &b.homes[uint64(stones)*mix>>(64-homeBits)]
	if home.stones != stones {
		found := b.index.Home(b.index.Mask(stones))
		home.stones, home.row = stones, found.Row
		found.Bits(&home.bits)
	}
	return home
}

// pack returns the other side's stones as a column has them.
func (h *knownHome) pack(stones morris.Set) (packed sector.Mask) {
	for ; stones != 0; stones &= stones - 1 {
		packed |= h.bits[stones.First()&31]
	}
	return packed
}

// A storedRow is the stored values for one set of the mover's stones, at one quiet count.
type storedRow struct {
	*knownHome
	sector *solvedSector
	quiet  int
}

func (b *barredSearch) rowOf(mover morris.Set, others, quiet int) storedRow {
	return storedRow{b.homeOf(mover), &b.solved[mover.Len()][others], quiet}
}

func (r storedRow) gets(packed sector.Mask, value tablebase.Value) bool {
	decided := &r.sector.lost
	if value == tablebase.Win {
		decided = &r.sector.won
	}
	column := decided.ranker.Rank(packed)
	isDecided := decided.bits[r.row*decided.words:].Has(column)
	if isDecided && r.quiet > 0 {
		late := r.sector.late.drawnAt(r.row, r.quiet)
		isDecided = late == nil || !late.Has(column)
	}
	return isDecided == (value == tablebase.Win)
}
