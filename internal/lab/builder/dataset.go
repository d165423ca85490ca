package builder

import (
	"context"
	"math"

	"example.com/morris/internal/lab/fit"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A fate is what comes of a position for us, with the opponent to move. For a win it
// is drawn plus the distance.
type fate uint8

const lost, drawn fate = 0, 1

func fateOf(c tablebase.Cell) fate {
	switch c.Value() {
	case tablebase.Win:
		return lost
	case tablebase.Loss:
		return fate(min(int(drawn)+max(c.Distance(), 1), math.MaxUint8))
	default:
		return drawn
	}
}

// A subject is a moving sector that is being learned.
type subject struct {
	sector.Sector
	head    fit.Head
	fates   []fate
	columns []sector.Mask
	ranker  *bitrow.Ranker
	end     int64 // its positions and those of the subjects before it
}

func (s *subject) row(row int) []fate { return s.fates[row*len(s.columns):][:len(s.columns)] }

func (b *builder) newSubjects(ctx context.Context, sectors []sector.Sector, first fit.Head) (subjects []subject, err error) {
	var end int64
	for _, sec := range sectors {
		table, err := b.Tables.Table(b.Rules, sec)
		if err != nil {
			return nil, err
		}
		end += b.board.Slots(sec)
		s := subject{
			Sector: sec, head: first, fates: make([]fate, b.board.Slots(sec)),
			columns: subsets(b.board.Points-sec.Mover, sec.Other), ranker: bitrow.NewRanker(sec.Other), end: end,
		}
		for block := 0; block < table.Blocks() && ctx.Err() == nil; block++ {
			cells, err := table.Cells(block)
			if err != nil {
				return nil, err
			}
			span := table.Span(block)
			for row := range span.Rows {
				fates := s.row(span.Row + row)[span.Column:]
				for i, c := range cells[row*span.Columns:][:span.Columns] {
					fates[i] = fateOf(c)
				}
			}
		}
		subjects = append(subjects, s)
	}
	return subjects, context.Cause(ctx)
}
