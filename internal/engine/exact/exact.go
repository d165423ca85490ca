// Package exact holds the small tables that ship with the engine: the true
// value of every position early in the game, which is its opening book, and of
// the endgames that are small enough.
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
// or blockade. While placing, its size is 1.
type Value int8

// ValueOf returns the Value of a known verdict.
func ValueOf(v tablebase.Verdict) Value {
	return Value(v.Value-tablebase.Draw) * Value(max(v.Plies, 0)+1)
}

// RuleSets lists the rule sets that have small tables.
func RuleSets() []morris.Rules { return append(tablebase.Large(), tablebase.Packed()...) }

// Sectors lists those that are held. Of an endgame it takes only the weaker side's
// turn, which is smaller, and which one move of search leads to from the other.
// Without flying, few endgames are drawn, so their tables are too large.
func Sectors(r morris.Rules) (held []sector.Sector) {
	for _, s := range sector.All(r.Variant) {
		book := 2*r.Variant.Stones()-s.MoverHand-s.OtherHand <= BookPlies
		small := s.Mover <= min(s.Other, mostToMove) && s.Other <= mostOnOneSide && s.Mover+s.Other <= MostStones
		if book || small && r.Flying && !s.Placing() {
			held = append(held, s)
		}
	}
	return held
}

// Tables are the small tables of each rule set. They are safe for concurrent use.
type Tables map[morris.Rules]*RuleSet

// A RuleSet is the tables of one rule set.
type RuleSet struct {
	board  *sector.Board
	tables [2*9 + 1][mostOnOneSide + 1][mostOnOneSide + 1]*table // by stones in hand, mover's and opponent's
}

type table struct {
	file         *tablebase.Table
	shape        tablebase.Span // of a full block
	blocksPerRow int
	blocks       []atomic.Pointer[[]Value]
}

// Open opens the tables in a pack. One that it lacks is not held.
func Open(source tablebase.Source) (Tables, error) {
	all := Tables{}
	for _, r := range RuleSets() {
		set := &RuleSet{board: sector.BoardOf(r.Variant)}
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
			set.tables[s.MoverHand+s.OtherHand][s.Mover][s.Other] = &table{file, shape, blocksPerRow, make([]atomic.Pointer[[]Value], file.Blocks())}
		}
		all[r] = set
	}
	return all, nil
}

// Probe returns the value of a position at a quiet count of 0, if it is held.
func (r *RuleSet) Probe(own, opp morris.Set, inHand int) (v Value, ok bool) {
	mover, other := own.Len(), opp.Len()
	if max(mover, other) > mostOnOneSide || r.tables[inHand][mover][other] == nil {
		return 0, false
	}
	t := r.tables[inHand][mover][other]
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
