// Package exact holds the small tables that ship with the engine. Its opening book is the
// true value of every position until each side has placed three stones. Its endgames, with
// flying, run from 3 v 3 to 6 v 3 and from 4 v 4 to 6 v 4. They apply only under the draw
// limit of 50 and no house rule, and never to Morabaraba.
//
// They are the solver's own tables, in a pack. A block is decoded when it is
// first needed and then kept, so that the search can ask at every node.
package exact

import (
	"errors"
	"io/fs"
	"sync/atomic"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

const (
	// DrawLimit is the draw limit under which the tables are true.
	DrawLimit = morris.DefaultDrawLimit

	// BookPlies is the number of moves from the start that the book covers.
	BookPlies = 6

	// MostStones is the most stones on the board in any table.
	MostStones = 10

	// mostOnOneSide leaves out seven against three, which alone would fill the file.
	mostOnOneSide = 6

	// mostToMove leaves out five against five, which is nearly all drawn.
	mostToMove = 4
)

// A Value is 0 for a draw. Otherwise it is positive if the mover wins and
// negative if they lose, and its size is one more than the moves to the next mill
// or blockade. Where the mover can only place, its size is 1.
type Value int8

// At returns the value at a quiet count, which draws a win or loss that would take too long.
func (v Value) At(quiet int) Value {
	if quiet+int(max(v, -v))-1 > DrawLimit {
		return 0
	}
	return v
}

// ValueOf returns the Value of a known verdict.
func ValueOf(v tablebase.Verdict) Value {
	return Value(v.Value-tablebase.Draw) * Value(max(v.Plies, 0)+1)
}

// Sectors lists the sectors that are held. Of an endgame it takes only the weaker side's
// turn, which is the smaller table, and one move of search reaches it from the other.
// Without flying, few endgames are drawn, so their tables are too large.
func Sectors(r morris.Rules) (held []sector.Sector) {
	for _, s := range sector.All(r.Variant) {
		book := r.Variant.Stones()-min(s.MoverHand, s.OtherHand) <= BookPlies/2
		small := s.Mover <= min(s.Other, mostToMove) && s.Other <= mostOnOneSide && s.Mover+s.Other <= mostStones(r.Variant)
		if book || small && r.Flying && s.MoverHand+s.OtherHand == 0 {
			held = append(held, s)
		}
	}
	return held
}

// mostStones leaves out the endgames for which a game's file has no room.
func mostStones(v morris.Variant) int {
	switch v {
	case morris.Twelve:
		return MostStones - 2
	case morris.Lasker:
		return MostStones - 1
	default:
		return MostStones
	}
}

// Tables are the small tables of each rule set. They are safe for concurrent use.
type Tables map[morris.Rules]*RuleSet

// A RuleSet is the tables of one rule set.
type RuleSet struct {
	board    *sector.Board
	book     map[sector.Sector]*table
	endgames [mostOnOneSide + 1][mostOnOneSide + 1]*table // by the mover's stones and the opponent's
}

type table struct {
	file         *tablebase.Table
	shape        tablebase.Span // of a full block
	blocksPerRow int
	blocks       []atomic.Pointer[[]Value]
}

// Open opens the tables of some rule sets in a pack. One that it lacks is not held.
func Open(source tablebase.Source, ruleSets []morris.Rules) (Tables, error) {
	all := Tables{}
	for _, r := range ruleSets {
		set := &RuleSet{board: sector.BoardOf(r.Variant), book: map[sector.Sector]*table{}}
		for _, s := range Sectors(r) {
			file, err := tablebase.Open(source, r, s)
			if errors.Is(err, fs.ErrNotExist) {
				continue
			}
			if err != nil {
				return nil, err
			}
			shape := file.Span(0)
			blocksPerRow := (set.board.Columns(s.Mover, s.Other) + shape.Columns - 1) / shape.Columns
			t := &table{file, shape, blocksPerRow, make([]atomic.Pointer[[]Value], file.Blocks())}
			if s.MoverHand+s.OtherHand > 0 {
				set.book[s] = t
			} else {
				set.endgames[s.Mover][s.Other] = t
			}
		}
		all[r] = set
	}
	return all, nil
}

// Endgame returns the value of a position with empty hands and a quiet count of 0, if it is held.
func (r *RuleSet) Endgame(own, opp morris.Set) (v Value, ok bool) {
	mover, other := own.Len(), opp.Len()
	if max(mover, other) > mostOnOneSide || r.endgames[mover][other] == nil {
		return 0, false
	}
	return r.probe(r.endgames[mover][other], own, opp)
}

// Opening is Endgame for the book.
func (r *RuleSet) Opening(own, opp morris.Set, ownHand, oppHand int) (v Value, ok bool) {
	t := r.book[sector.Sector{Mover: own.Len(), Other: opp.Len(), MoverHand: ownHand, OtherHand: oppHand}]
	if t == nil {
		return 0, false
	}
	return r.probe(t, own, opp)
}

func (r *RuleSet) probe(t *table, own, opp morris.Set) (v Value, ok bool) {
	row, column := r.board.Locate(r.board.Mask(own), r.board.Mask(opp))
	values := t.block(row/t.shape.Rows*t.blocksPerRow + column/t.shape.Columns)
	if values == nil {
		return 0, false
	}
	return values[row%t.shape.Rows*t.shape.Columns+column%t.shape.Columns], true
}

// block returns a block's values, or nil if it is damaged.
func (t *table) block(n int) []Value {
	if values := t.blocks[n].Load(); values != nil {
		return *values
	}
	var values []Value
	if cells, err := t.file.Cells(n); err == nil {
		values = make([]Value, len(cells))
		for i, c := range cells {
			values[i] = ValueOf(t.file.Verdict(c))
		}
	}
	t.blocks[n].Store(&values)
	return values
}
