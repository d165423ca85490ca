package verify

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/terminal/progress"
)

// table checks a table's verdicts against those of its successors.
// It returns the number of positions checked, or the first fault.
func (v *Verifier) table(ctx context.Context, table *tablebase.Table, report progress.Reporter) (checked int64, err error) {
	h := table.Header
	whole, blocks := v.whole(h), table.Blocks()
	if !whole {
		blocks = (v.Sample + partSize - 1) / partSize
	}

	var (
		mu     sync.Mutex
		counts [tablebase.Win + 1]int64
	)
	err = parallel.For(ctx, blocks, func(_ context.Context, i int) error {
		positions, stored, err := v.read(table, i, whole)
		if err != nil {
			return err
		}
		defer report.Add(int64(len(positions)) * v.positionEffort(h))
		err = v.check(table, positions, stored)
		mu.Lock()
		defer mu.Unlock()
		checked += int64(len(positions))
		addCounts(&counts, positions, stored)
		return err
	})
	if err != nil {
		return checked, err
	}
	found := tablebase.Counts{Wins: counts[tablebase.Win], Draws: counts[tablebase.Draw], Losses: counts[tablebase.Loss]}
	if whole && found != h.Counts {
		return checked, fmt.Errorf("table %s is wrong: its header counts %v, and its blocks %v", name(table), h.Counts, found)
	}
	return checked, nil
}

// read returns block i, or the i-th part of the sample.
func (v *Verifier) read(table *tablebase.Table, i int, whole bool) (positions []morris.Position, stored []tablebase.Verdict, err error) {
	if !whole {
		sec := table.Sector
		stream := uint64(i)<<32 | uint64(sec.Mover<<24|sec.Other<<16|sec.MoverHand<<8|sec.OtherHand)
		return samplePart(table, rand.New(rand.NewPCG(v.Seed, stream)))
	}
	cells, err := table.Cells(i)
	if err != nil {
		return nil, nil, err
	}
	for cell := range cells {
		p, err := table.Position(i, cell)
		if err != nil {
			return nil, nil, err
		}
		positions, stored = append(positions, p), append(stored, table.Verdict(cells[cell]))
	}
	return positions, stored, nil
}

func (v *Verifier) check(table *tablebase.Table, positions []morris.Position, stored []tablebase.Verdict) error {
	ranked, err := v.Tables.RankAll(positions)
	if err != nil {
		return err
	}
	for i, p := range positions {
		want := tablebase.Verdict{Value: tablebase.Loss} // blocked
		if p.Outcome().Ending == morris.FullBoard {
			want = tablebase.Verdict{Value: tablebase.Draw, Plies: tablebase.NoPlies}
		}
		for j, move := range ranked[i] {
			if move.Value == tablebase.Unknown {
				missing := tablebase.FileName(table.Rules, sector.Of(p.After(move.Move)), 0)
				return fmt.Errorf("table %s is missing, and %s depends on it", missing, name(table))
			}
			if j == 0 {
				want = move.Verdict
			}
		}
		if stored[i] != want {
			return fmt.Errorf("table %s is wrong: it has %v for %s, but the moves give %v", name(table), stored[i], p, want)
		}
	}
	return nil
}

// addCounts counts each position once for every image of its row.
func addCounts(counts *[tablebase.Win + 1]int64, positions []morris.Position, stored []tablebase.Verdict) {
	row, weight := ^morris.Set(0), 0
	for i, p := range positions {
		if stones := p.Stones(p.Turn()); stones != row {
			board := sector.BoardOf(p.Rules().Variant)
			row, weight = stones, board.Weight(board.Mask(stones))
		}
		counts[stored[i].Value] += int64(weight)
	}
}

func name(t *tablebase.Table) string { return tablebase.FileName(t.Rules, t.Sector, 0) }
