package solve

import (
	"slices"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A shape is a way to lay positions out: a row for each set of rowStones up to
// symmetry, and a column for each set of the other side's among the points left.
type shape struct {
	rowStones int
	rows      []sector.Mask
	*columns
}

func (sh shape) slots() int { return len(sh.rows) * len(sh.sets) }

// columns describes the sets of so many stones on so many free points. It is the
// same for every row, because a row numbers its own free points from 0.
type columns struct {
	points, stones int
	sets           []sector.Mask
	ranker         *bitrow.Ranker
	words          int // in a row

	all, none  bitrow.Row
	has, lacks []bitrow.Row // by point: the columns with and without a stone there
	hasAll     bitrow.Row   // has, end to end

	// lift[p] takes each column with a stone on p to the column in fewer that is the
	// same but for that stone. Run backward, it puts a stone on p.
	lift  []*bitrow.Shuffle
	fewer *columns // with one stone fewer
}

func (s *solver) shape(rowStones, columnStones int) shape {
	return shape{rowStones, s.board.Rows(rowStones), s.columnsOf(s.board.Points-rowStones, columnStones)}
}

// byMover is the shape in which a sector is stored and read by its
// predecessors: their moves change only the column.
func (s *solver) byMover(sec sector.Sector) shape { return s.shape(sec.Mover, sec.Other) }

// byOther is the shape in which a sector is solved: its own moves change only
// the column.
func (s *solver) byOther(sec sector.Sector) shape { return s.shape(sec.Other, sec.Mover) }

func (s *solver) transposed(sh shape) shape { return s.shape(sh.stones, sh.rowStones) }

func (s *solver) columnsOf(points, stones int) *columns {
	key := [2]int{points, stones}
	if s.columns[key] == nil {
		var fewer *columns
		if stones > 0 {
			fewer = s.columnsOf(points, stones-1)
		}
		s.columns[key] = newColumns(s.path, points, stones, fewer)
	}
	return s.columns[key]
}

func newColumns(path bitrow.Path, points, stones int, fewer *columns) *columns {
	sets := slices.Collect(sector.Subsets(points, stones))
	c := &columns{
		points: points, stones: stones, sets: sets, fewer: fewer,
		ranker: bitrow.NewRanker(stones), words: bitrow.Words(len(sets)),
	}
	c.all, c.none = make(bitrow.Row, c.words), make(bitrow.Row, c.words)
	c.hasAll = make(bitrow.Row, points*c.words)
	for p := range points {
		c.has = append(c.has, c.hasAll[p*c.words:][:c.words])
		c.lacks = append(c.lacks, make(bitrow.Row, c.words))
		c.lift = append(c.lift, path.NewShuffle())
	}
	for i, set := range sets {
		c.all.Set(uint32(i))
		for rest := set; rest != 0; rest &= rest - 1 {
			p := rest.First()
			c.has[p].Set(uint32(i))
			c.lift[p].Add(uint32(i), fewer.ranker.Rank(set&^(1<<p)))
		}
	}
	for p := range points {
		path.AndNot(c.lacks[p], c.all, c.has[p])
	}
	return c
}
