package verify_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve"
	"example.com/morris/internal/tablebase/verify"
	"example.com/morris/internal/terminal/progress"
)

var six, threes = tablebase.Packed()[0], sector.Sector{Mover: 3, Other: 3}

func solved(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := solve.Run(t.Context(), solve.Options{Rules: six, Dir: dir, MaxStones: 7}, progress.Silent{}); err != nil {
		t.Fatal(err)
	}
	return dir
}

func run(ctx context.Context, dir string, report progress.Reporter) (verify.Summary, error) {
	headers, err := tablebase.List(local.Dir(dir), six)
	if err != nil {
		return verify.Summary{}, err
	}
	v := verify.Verifier{Tables: tablebase.New(local.Dir(dir)), Sample: verify.All, Journal: filepath.Join(dir, "journal")}
	return v.Run(ctx, headers, report)
}

// forge writes the table of three stones against three again, with sound
// checksums, and with change applied to each verdict.
func forge(t *testing.T, dir string, change func(*tablebase.Verdict)) {
	t.Helper()
	table, err := tablebase.Open(local.Dir(dir), six, threes)
	if err != nil {
		t.Fatal(err)
	}
	columns := table.Span(0).Columns
	c := &tablebase.Contents{Rules: six, Sector: threes, RowWords: columns/64 + 1, Longest: table.Longest + 2}
	c.Won, c.Lost = make([]uint64, 999*c.RowWords), make([]uint64, 999*c.RowWords)
	for block := range table.Blocks() {
		cells, _ := table.Cells(block)
		for _, cell := range cells {
			v, row, column := table.Verdict(cell), len(c.Plies)/columns, len(c.Plies)%columns
			change(&v)
			c.Plies = append(c.Plies, tablebase.StoredPlies(v.Value, max(v.Plies, 0)))
			if plane := map[tablebase.Value][]uint64{tablebase.Win: c.Won, tablebase.Loss: c.Lost}[v.Value]; plane != nil {
				plane[row*c.RowWords+column/64] |= 1 << (column % 64)
			}
		}
	}
	pieces, _ := tablebase.Encode(c, tablebase.Threads{Count: 1, Each: func(n int, work func(int, int)) error {
		for i := range n {
			work(0, i)
		}
		return nil
	}})
	if err := os.WriteFile(filepath.Join(dir, tablebase.FileName(six, threes, 0)), bytes.Join(pieces, nil), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestOneWrongVerdictIsFound(t *testing.T) {
	truth := tablebase.Verdict{Value: tablebase.Win, Plies: 3}
	for _, lie := range []tablebase.Verdict{truth, {Value: tablebase.Win, Plies: 5}, {Value: tablebase.Loss, Plies: 3}, {Value: tablebase.Draw}} {
		dir, seen := solved(t), 0
		forge(t, dir, func(v *tablebase.Verdict) {
			if *v == truth {
				if seen++; seen == 20 {
					*v = lie
				}
			}
		})
		_, err := run(t.Context(), dir, progress.Silent{})
		if found := err != nil && strings.Contains(err.Error(), "3-3-0-0.mtb is wrong"); found != (lie != truth) {
			t.Errorf("with %v for %v: %v", lie, truth, err)
		}
	}
}

func TestASampleFindsAFaultOfOneVerdictInAHundred(t *testing.T) {
	dir, seen := solved(t), 0
	forge(t, dir, func(v *tablebase.Verdict) {
		if seen++; seen%100 == 0 {
			*v = tablebase.Verdict{Value: tablebase.Loss, Plies: 3}
		}
	})
	header, _ := tablebase.ReadHeader(local.Dir(dir), six, threes)
	for seed := range uint64(5) {
		v := verify.Verifier{Tables: tablebase.New(local.Dir(dir)), Sample: 2048, WholeUpTo: 1, Seed: seed}
		if summary, err := v.Run(t.Context(), []tablebase.Header{header}, progress.Silent{}); err == nil || !strings.Contains(err.Error(), "is wrong") {
			t.Errorf("seed %d: %+v, %v", seed, summary, err)
		}
	}
}

func TestAMissingSuccessorIsNamed(t *testing.T) {
	dir := solved(t)
	if err := os.Remove(filepath.Join(dir, tablebase.FileName(six, threes, 0))); err != nil {
		t.Fatal(err)
	}
	if _, err := run(t.Context(), dir, progress.Silent{}); err == nil || !strings.Contains(err.Error(), "3-3-0-0.mtb is missing") {
		t.Errorf("got %v", err)
	}
}

func TestEveryTableOfSixMensIsCheckedWholeByDefault(t *testing.T) {
	v := verify.Verifier{Sample: 1}
	for _, sec := range sector.All(six.Variant) {
		if got, want := v.Positions(tablebase.Header{Rules: six, Sector: sec}), sector.BoardOf(six.Variant).Slots(sec); got != want {
			t.Errorf("%v: %d of %d positions are checked", sec, got, want)
		}
	}
}

type watcher struct {
	progress.Silent
	stop    func()
	skipped int
}

func (w *watcher) Skip(int64) { w.skipped++ }
func (w *watcher) SetLabel(label string) {
	if strings.HasSuffix(label, "4-3-0-0") {
		w.stop()
	}
}

func TestAnInterruptedRunGoesOnAndAFinishedOneStartsAfresh(t *testing.T) {
	dir := solved(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := run(ctx, dir, &watcher{stop: cancel}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	for _, want := range []int{2, 0} {
		w := &watcher{stop: func() {}}
		if summary, err := run(t.Context(), dir, w); err != nil || summary.Whole != 3 || w.skipped != want {
			t.Errorf("%+v, %v, with %d tables skipped, want %d", summary, err, w.skipped, want)
		}
	}
}
