package solve

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

type solvedSector struct {
	values
	drawLimit int
	homes     *bitrow.Homes // of the mover's stones
}

// solvedSectors look up single positions in the moving sectors that are in memory.
type solvedSectors struct {
	path     bitrow.Path
	index    *sector.Board
	byStones [sector.MaxPoints/2 + 1][sector.MaxPoints/2 + 1]solvedSector // the mover's, and the other side's
	byRing   [3][256]sector.Mask
}

func newSolvedSectors(path bitrow.Path, index *sector.Board) *solvedSectors {
	s := &solvedSectors{path: path, index: index}
	for ring := range s.byRing {
		for stones := range morris.Set(256) {
			s.byRing[ring][stones] = index.Mask(stones << (8 + 8*ring))
		}
	}
	return s
}

// mask is a quicker [sector.Board.Mask], for a board of three rings.
func (s *solvedSectors) mask(stones morris.Set) sector.Mask {
	return s.byRing[0][uint8(stones>>8)] | s.byRing[1][uint8(stones>>16)] | s.byRing[2][uint8(stones>>24)]
}

// A storedRow is the positions with one set of the mover's stones.
type storedRow struct {
	sector   *solvedSector
	row      int
	symmetry uint8
	free     sector.Mask
}

func (s *solvedSectors) rowOf(mover morris.Set, others int) storedRow {
	sec := &s.byStones[mover.Len()][others]
	row, symmetry, free := sec.homes.Of(s.mask(mover))
	return storedRow{sec, row, uint8(symmetry), free}
}

// columnOf finds the other side's stones in a row.
func (s *solvedSectors) columnOf(r storedRow, stones morris.Set) uint32 {
	return r.sector.won.ranker.Rank(s.path.Pack(s.index.Image(int(r.symmetry), s.mask(stones)), r.free))
}

// failing returns a bit for each of some columns in which the mover does not get at least a value,
// which is a win or a draw, at a quiet count.
func (r storedRow) failing(quiet int, value tablebase.Value, columns ...uint32) uint64 {
	plane := &r.sector.lost
	if value == tablebase.Win {
		plane = &r.sector.won
	}
	decided := pick(plane.row(r.row), columns)
	if late := r.sector.late.drawnAt(r.row, quiet); late != nil {
		decided &^= pick(late, columns)
	}
	if value == tablebase.Win {
		return decided ^ (1<<len(columns) - 1)
	}
	return decided
}

// pick returns a row's bit for each of some columns. It has no branch, so that its cache misses overlap.
func pick(row bitrow.Row, columns []uint32) (picked uint64) {
	for i, column := range columns {
		picked |= row[column/64] >> (column % 64) & 1 << (i & 63)
	}
	return picked
}
