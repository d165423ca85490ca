// Package verify checks tables against the rules.
//
// It shares only the index and the file format with the solver. It plays each legal
// move with package morris, looks up the position after it, and expects the stored
// verdict, distance included, to be the best of those. Distances shrink with every
// move, so tables that pass at every position are right. Where a move bars a slide, the
// position after it is valued by package tablebase's search, which is not the solver's.
package verify

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/morris/internal/disk"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/terminal/progress"
)

const (
	// smallSector is the default of [Verifier.WholeUpTo].
	smallSector = 300_000

	// All is the [Verifier.Sample] that checks every position.
	All = -1

	// maxJournalSize is over ten times the longest journal, that of Lasker morris.
	maxJournalSize = 4 << 20
)

// A Verifier checks tables.
type Verifier struct {
	Tables *tablebase.Tables

	// Sample is about how many positions to check in each large sector, or [All].
	Sample int

	// WholeUpTo is the most stored positions of a sector that is checked whole and not
	// sampled. 0 means 300,000, which covers all of six men's.
	WholeUpTo int64

	// Seed chooses the sample.
	Seed uint64

	// Journal, if not empty, is the path of a file that lets an interrupted run go on.
	Journal string
}

// A Summary says how much a run checked.
type Summary struct {
	Positions int64
	Whole     int // tables checked at every position
}

// Positions returns about how many positions of a table a run checks.
func (v *Verifier) Positions(h tablebase.Header) int64 {
	if v.whole(h) {
		return slots(h)
	}
	return int64(v.Sample)
}

// Effort returns the units of progress in a run.
func (v *Verifier) Effort(tables ...tablebase.Header) (units int64) {
	for _, h := range tables {
		units += v.Positions(h) * v.positionEffort(h)
	}
	return units
}

// positionEffort is in proportion to the time for one of a table's positions. The factors were
// measured in nine and twelve men's.
func (v *Verifier) positionEffort(h tablebase.Header) int64 {
	const sampled, sliding = 7, 3 // Sampled positions share few blocks.
	units := int64(1)
	if !v.whole(h) {
		units *= sampled
	}
	if h.Sector.Slides(h.Rules.Variant) {
		units *= sliding
	}
	return units
}

func (v *Verifier) whole(h tablebase.Header) bool {
	return v.Sample == All || slots(h) <= max(cmp.Or(v.WholeUpTo, smallSector), int64(v.Sample))
}

func slots(h tablebase.Header) int64 { return sector.BoardOf(h.Rules.Variant).Slots(h.Sector) }

// Run checks every checksum of the tables, and their verdicts. It reports its
// progress in units of [Verifier.Effort], and stops at the first fault.
func (v *Verifier) Run(ctx context.Context, tables []tablebase.Header, report progress.Reporter) (s Summary, err error) {
	passed, err := disk.OpenLog(v.Journal, maxJournalSize)
	if err != nil {
		passed.Clear() // Losing it loses only time.
	}
	for _, h := range tables {
		report.SetLabel("Verifying " + h.Sector.String())
		table, err := v.Tables.Table(h.Rules, h.Sector)
		if err != nil {
			return s, err
		}
		if err := table.CheckAll(); err != nil {
			return s, err
		}
		checked := v.Positions(h)
		if slices.Contains(passed.Lines, journalLine(h)) {
			report.Skip(v.Effort(h))
		} else if checked, err = v.table(ctx, table, report); err != nil {
			return s, err
		} else if err := passed.Add(journalLine(h)); err != nil {
			report.Printf("If this run is stopped, the next will start again: %v", err)
		}
		if s.Positions += checked; v.whole(h) {
			s.Whole++
		}
	}
	passed.Clear()
	return s, nil
}

// journalLine says that a table has passed. It starts with the journal's version,
// so a line of another version matches no table.
func journalLine(h tablebase.Header) string {
	return fmt.Sprintf("v1 %s %d %d %d %d", h.Sector, h.Size, h.Counts.Wins, h.Counts.Draws, h.Counts.Losses)
}
