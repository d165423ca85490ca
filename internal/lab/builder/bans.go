package builder

import (
	"context"
	"iter"

	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// encodeSectors makes the data of sectors that have been walked, and frees their bitmaps.
func (b *builder) encodeSectors(ctx context.Context, sectors []sector.Sector) error {
	b.progress.SetLabel("Filtering")
	for _, sec := range sectors {
		if banned := b.Banned[sec]; banned != nil { // A position that another line needs stays allowed.
			bitrow.Fastest().AndNot(banned.Bits, banned.Bits, b.Reached[node{sec, false}].Bits)
		}
	}
	encoded := make([][]byte, len(sectors))
	err := parallel.For(ctx, len(sectors), func(ctx context.Context, i int) error {
		encoded[i] = b.encode(ctx, sectors[i], b.Banned[sectors[i]], b.Reached[node{sectors[i], false}])
		return nil
	})
	var allowed, banned, size int
	for i, sec := range sectors {
		if b.Banned[sec] != nil {
			allowed, banned = allowed+b.Reached[node{sec, false}].count(), banned+b.Banned[sec].count()
		}
		b.Plans[sec], size = encoded[i], size+len(encoded[i])
		delete(b.Banned, sec)
		delete(b.Reached, node{sec, false})
	}
	if err == nil {
		b.progress.Printf("%2d stones: %10d positions allowed, %7d banned, in %7d bytes", stonesOf(sectors[0]), allowed, banned, size)
	}
	return err
}

// encode returns a sector's [strategy.StageData] as bytes. Its bitmaps are nil if the walk never came to it.
func (b *builder) encode(ctx context.Context, sec sector.Sector, banned, allowed *bitmap) []byte {
	stride := len(b.board.Rows(sec.Mover))/2000 + 1 // So many rows are enough to size the filter.
	var counts [strategy.Bands]int64
	bans := b.listEntries(ctx, sec, banned)
	if len(bans) == 0 {
		allowed = nil
	}
	for entries := range b.entries(ctx, sec, allowed, stride) {
		for _, e := range entries {
			counts[e.Band] += int64(stride)
		}
	}
	_, data := b.stageDataOf(sec)
	data.Bans = strategy.NewFilter(bans, &counts, b.entries(ctx, sec, allowed, 1))
	return data.Bytes()
}

func (b *builder) listEntries(ctx context.Context, sec sector.Sector, p *bitmap) (all []strategy.Entry) {
	for entries := range b.entries(ctx, sec, p, 1) {
		all = append(all, entries...)
	}
	return all
}

// entries yields the positions in one of every stride rows of a bitmap, a row at a time.
func (b *builder) entries(ctx context.Context, sec sector.Sector, p *bitmap, stride int) iter.Seq[[]strategy.Entry] {
	return func(yield func([]strategy.Entry) bool) {
		grader, columns := b.graderOf(sec), subsets(b.board.Points-sec.Mover, sec.Other)
		var mapping rowMapping
		var entries []strategy.Entry
		for row := 0; p != nil && row < p.rows() && ctx.Err() == nil; row += stride {
			mapping.set(b.board, b.board.Set(b.board.Rows(sec.Mover)[row]))
			entries = entries[:0]
			for column := range p.row(row).All() {
				ours := mapping.unpack(columns[column])
				_, band := grader.Estimate(ours, mapping.stones)
				entries = append(entries, strategy.Entry{Key: strategy.KeyOf(ours, mapping.stones), Band: band})
			}
			if !yield(entries) {
				return
			}
		}
	}
}
