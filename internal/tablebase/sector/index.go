package sector

import "slices"

// Rows returns the sets of so many stones that are the least of their images,
// in ascending order. The caller must not change the result.
func (b *Board) Rows(stones int) []Mask { return b.rows[stones]() }

// Columns returns the length of a row that has rowStones, in a sector whose
// other side has columnStones.
func (b *Board) Columns(rowStones, columnStones int) int {
	return Choose(b.Points-rowStones, columnStones)
}

// Slots returns the number of positions that a sector's table stores: a row for
// each set of the mover's, and a column for each of the other side's.
func (b *Board) Slots(s Sector) int64 {
	return int64(len(b.Rows(s.Mover))) * int64(b.Columns(s.Mover, s.Other))
}

// A Home is the row that stands for one side's stones, with the symmetry that turns them
// into that row's.
type Home struct {
	Row int

	board    *Board
	symmetry int
	free     Mask
}

// Home finds the row of one side's stones.
func (b *Board) Home(stones Mask) Home {
	least, symmetry := stones, 0
	for s := 1; s < Symmetries; s++ {
		if image := b.Image(s, stones); image < least {
			least, symmetry = image, s
		}
	}
	row, _ := slices.BinarySearch(b.Rows(least.Len()), least)
	return Home{row, b, symmetry, b.Full &^ least}
}

// Column returns the column of the other side's stones.
func (h Home) Column(stones Mask) int { return Rank(Pack(h.board.Image(h.symmetry, stones), h.free)) }

// Locate returns the row and column of a position.
func (b *Board) Locate(rowStones, columnStones Mask) (row, column int) {
	home := b.Home(rowStones)
	return home.Row, home.Column(columnStones)
}

// listRows tries the top byte first. Most top bytes have a smaller image, and so begin no
// row. For the others, only the few symmetries that leave the byte unchanged need trying.
func (b *Board) listRows(stones int) (rows []Mask) {
	below := b.Points - 8
	for value := range Mask(256) {
		top, least := value<<below, true
		var fixing []int
		for s := 1; s < Symmetries; s++ {
			image := b.Image(s, top)
			least = least && image >= top
			if image == top {
				fixing = append(fixing, s)
			}
		}
		if !least {
			continue
		}
		for rest := range Subsets(below, stones-top.Len()) {
			m := top | rest
			if !slices.ContainsFunc(fixing, func(s int) bool { return b.Image(s, m) < m }) {
				rows = append(rows, m)
			}
		}
	}
	return rows
}
