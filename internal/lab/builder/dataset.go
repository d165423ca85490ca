package builder

import (
	"context"
	"math"

	"example.com/morris/internal/lab/fit"
	"example.com/morris/internal/lab/huge"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// An outcome is a position's true value for us, with the opponent to move. For a win it is
// drawn plus the distance.
type outcome uint8

const lost, drawn outcome = 0, 1

func outcomeOf(c tablebase.Cell) outcome {
	switch c.Value() {
	case tablebase.Win:
		return lost
	case tablebase.Loss:
		return outcome(min(int(drawn)+max(c.Distance(), 1), math.MaxUint8))
	default:
		return drawn
	}
}

// A dataset is a moving sector with the outcomes of all its positions, and the head that is
// being trained on them.
type dataset struct {
	sector.Sector
	head     fit.Head
	outcomes []outcome
	columns  []sector.Mask
	ranker   *bitrow.Ranker
	end      int64 // its positions and those of the datasets before it
}

func (s *dataset) row(row int) []outcome { return s.outcomes[row*len(s.columns):][:len(s.columns)] }

func (b *builder) loadDatasets(ctx context.Context, sectors []sector.Sector, first fit.Head) (datasets []dataset, err error) {
	var end int64
	for _, sec := range sectors {
		table, err := b.Tables.Table(b.Rules, sec)
		if err != nil {
			return nil, err
		}
		end += b.board.Slots(sec)
		s := dataset{
			Sector: sec, head: first, outcomes: huge.Make[outcome](int(b.board.Slots(sec))),
			columns: subsets(b.board.Points-sec.Mover, sec.Other), ranker: bitrow.NewRanker(sec.Other), end: end,
		}
		for block := 0; block < table.Blocks() && ctx.Err() == nil; block++ {
			cells, err := table.Cells(block)
			if err != nil {
				return nil, err
			}
			span := table.Span(block)
			for row := range span.Rows {
				outcomes := s.row(span.Row + row)[span.Column:]
				for i, c := range cells[row*span.Columns:][:span.Columns] {
					outcomes[i] = outcomeOf(c)
				}
			}
		}
		datasets = append(datasets, s)
	}
	return datasets, context.Cause(ctx)
}
