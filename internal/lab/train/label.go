package train

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

// unlabelled is the value of a sample that was not worth looking up.
const unlabelled exact.Value = math.MinInt8

// blockUse says how many samples to take from a block of a table, which is costly to decode.
type blockUse struct {
	least    int // the samples that make a block worth decoding
	siblings int // the most that one sample brings
}

// A labeller asks the tables for the values of samples.
//
// Decoding a block costs as much as making hundreds of samples, and a block holds one
// row: one set of the mover's stones. So rows with few samples are mostly skipped, and
// each sample that is kept gets siblings, which are similar positions in the same row.
type labeller struct {
	tables *tablebase.Tables
	rules  morris.Rules
	blockUse
	random *rand.Rand
}

// label returns the samples that it kept and their siblings, with values and
// pressures. It goes stage by stage, so that no block is decoded twice.
func (l *labeller) label(ctx context.Context, samples []sample, done func(int64)) ([]sample, error) {
	byStage := make([][]*sample, network.FamilyOf(l.rules.Variant).Stages())
	for i := range samples {
		s := &samples[i]
		s.value, byStage[s.stage] = unlabelled, append(byStage[s.stage], s)
	}
	var all [][]sample
	for _, members := range byStage {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		kept, siblingCounts := l.thinRows(members)
		var siblings []sample
		for i, s := range kept {
			siblings = l.appendSiblings(siblings, *s, siblingCounts[i])
		}
		for i := range siblings {
			kept = append(kept, &siblings[i])
		}
		if err := l.probe(kept); err != nil {
			return nil, err
		}
		all = append(all, siblings)
		done(int64(len(members)))
	}
	addPressure(samples)
	return slices.Concat(append(all, slices.DeleteFunc(samples, func(s sample) bool { return s.value == unlabelled }))...), nil
}

// thinRows keeps a row's samples with a chance in proportion to their number, and always
// if there are enough for each of its blocks. It also says how many siblings each kept
// sample needs for its row to have enough.
func (l *labeller) thinRows(members []*sample) (kept []*sample, siblingCounts []int) {
	if len(members) == 0 {
		return nil, nil
	}
	const blockCells = 16384
	board := sector.BoardOf(l.rules.Variant)
	own, opp := members[0].stones(l.rules.Variant)
	enough := l.least * (board.Columns(own.Len(), opp.Len())/blockCells + 1)
	rows, counts := make([]int, len(members)), make([]int, len(board.Rows(own.Len())))
	for i, s := range members {
		own, _ := s.stones(l.rules.Variant)
		rows[i], _ = board.Locate(board.Mask(own), 0)
		counts[rows[i]]++
	}
	wanted := make([]bool, len(counts))
	for row, count := range counts {
		wanted[row] = count > l.random.IntN(enough)
	}
	for i, s := range members {
		if wanted[rows[i]] {
			kept, siblingCounts = append(kept, s), append(siblingCounts, min(max(enough/counts[rows[i]], 1), l.siblings))
		}
	}
	return kept, siblingCounts
}

// appendSiblings appends n copies of s, in each of which the opponent's stones
// have made up to three random slides.
func (l *labeller) appendSiblings(siblings []sample, s sample, n int) []sample {
	own, start := s.stones(l.rules.Variant)
	board := l.rules.Variant.Board()
	for i := range n {
		opp := start
		for range 1 + i%3 {
			empty := board.Points() &^ (own | opp)
			from := l.pick(opp & board.Neighbours(empty))
			opp ^= from | l.pick(board.Neighbours(from)&empty)
		}
		if opp != start {
			siblings = append(siblings, sample{own: s.own, opp: packSet(opp), stage: s.stage})
		}
	}
	return siblings
}

// pick returns a random point of s, as a set, or the empty set.
func (l *labeller) pick(s morris.Set) morris.Set {
	for range l.random.IntN(max(1, s.Len())) {
		s &= s - 1
	}
	return s & -s
}

// probe sets the samples' values, for a quiet count of 0.
func (l *labeller) probe(samples []*sample) (err error) {
	positions := make([]morris.Position, len(samples))
	for i, s := range samples {
		own, opp := s.stones(l.rules.Variant)
		c := network.FamilyOf(l.rules.Variant).Counts(s.stage)
		at := sector.Sector{Mover: own.Len(), Other: opp.Len(), MoverHand: c.OwnHand, OtherHand: c.OppHand}
		if positions[i], err = at.Position(l.rules, own, opp); err != nil {
			return err
		}
	}
	verdicts, err := l.tables.ProbeAll(positions)
	if err != nil {
		return err
	}
	for i, v := range verdicts {
		if v.Value == tablebase.Unknown {
			return fmt.Errorf("the tables do not know %v in %v", positions[i], l.rules)
		}
		samples[i].value = exact.ValueOf(v)
	}
	return nil
}
