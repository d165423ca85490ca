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

// pack returns the other side's stones as a column of a row has them.
func (s *solvedSectors) pack(r storedRow, stones morris.Set) sector.Mask {
	return s.path.Pack(s.index.Image(int(r.symmetry), s.mask(stones)), r.free)
}

// has reads one of the sector's planes.
func (r storedRow) has(p *plane, packed sector.Mask) bool {
	return p.bits[r.row*p.words:].Has(p.ranker.Rank(packed))
}

// gets reports whether the mover gets at least a value, which is a win or a draw, at a quiet count.
func (r storedRow) gets(packed sector.Mask, quiet int, value tablebase.Value) bool {
	decided := &r.sector.lost
	if value == tablebase.Win {
		decided = &r.sector.won
	}
	isDecided := r.has(decided, packed)
	if isDecided && quiet > 0 {
		late := r.sector.late.drawnAt(r.row, quiet)
		isDecided = late == nil || !late.Has(decided.ranker.Rank(packed))
	}
	return isDecided == (value == tablebase.Win)
}
