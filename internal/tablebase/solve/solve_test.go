package solve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/verify"
	"example.com/morris/internal/terminal/progress"
)

var six = tablebase.Packed()[0]

func solved(t *testing.T, o Options) Options {
	t.Helper()
	if o.Dir == "" {
		o.Dir = t.TempDir()
	}
	if err := Run(t.Context(), o, progress.Silent{}); err != nil {
		t.Fatal(err)
	}
	return o
}

// files returns the contents of a solve's folder, less its lock.
func files(t *testing.T, o Options) map[string]string {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(o.Dir, "*", "[^.]*"))
	all := map[string]string{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.Base(name)] = string(data)
	}
	if len(all) == 0 {
		t.Fatal("no files")
	}
	return all
}

func TestCountsAndEveryVerdict(t *testing.T) {
	nine := morris.DefaultRules()
	for _, c := range []struct {
		rules     morris.Rules
		maxStones int
		want      totals
	}{
		{six, 0, sixFlying},
		{tablebase.Packed()[1], 0, sixSliding},
		{nine, 9, nineFlying},
		{morris.Rules{DrawLimit: 50}, 9, nineSliding},
		{morris.Rules{Flying: true}, 7, nineUnlimited},
		{morris.Rules{Variant: morris.Six}, 9, nil},
		{morris.Rules{Variant: morris.Six, DrawLimit: 1}, 8, nil},
		{morris.Rules{Variant: morris.Six, DrawLimit: 2, Flying: true}, 8, nil},
		{morris.Rules{Variant: morris.Six, DrawLimit: 7}, 8, nil},
	} {
		t.Run(c.rules.Name(), func(t *testing.T) {
			source := local.Dir(solved(t, Options{Rules: c.rules, MaxStones: c.maxStones}).Dir)
			headers, err := tablebase.List(source, c.rules)
			if err != nil {
				t.Fatal(err)
			}
			got := totals{}
			for _, h := range headers {
				if !h.Sector.Placing() {
					got[[2]int{h.Sector.Mover, h.Sector.Other}] = [3]int64{h.Counts.Wins, h.Counts.Draws, h.Counts.Losses}
				}
			}
			if c.want != nil && !maps.Equal(got, c.want) {
				t.Errorf("counts are\n%v\nwant\n%v", got, c.want)
			}

			// That is every position of six men's and of three stones against three.
			v := verify.Verifier{Tables: tablebase.New(source), Sample: 2048}
			summary, err := v.Run(t.Context(), headers, progress.Silent{})
			if err != nil || summary.Whole == 0 || c.rules.Variant == morris.Six && summary.Whole != len(headers) {
				t.Errorf("verified %+v of %d tables: %v", summary, len(headers), err)
			}
		})
	}
}

func rulesOf(v morris.Variant, flying bool) morris.Rules {
	return morris.Rules{Variant: v, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
}

func TestTheSmallestSectorsOfTwelveMensAndLaskerPassAtEveryPosition(t *testing.T) {
	for _, o := range []Options{
		{Rules: rulesOf(morris.Twelve, true), MaxStones: 7},
		{Rules: rulesOf(morris.Twelve, false), MaxStones: 6},
		{Rules: rulesOf(morris.Lasker, true), MaxStones: 7},
		{Rules: rulesOf(morris.Lasker, false), MaxStones: 6},
	} {
		t.Run(o.Rules.Name(), func(t *testing.T) {
			o.withHands = true
			source := local.Dir(solved(t, o).Dir)
			headers, err := tablebase.List(source, o.Rules)
			if err != nil {
				t.Fatal(err)
			}
			if !slices.ContainsFunc(headers, func(h tablebase.Header) bool { return h.Sector.Placing() }) {
				t.Error("no sector has stones in hand")
			}
			v := verify.Verifier{Tables: tablebase.New(source), Sample: verify.All}
			if summary, err := v.Run(t.Context(), headers, progress.Silent{}); err != nil || summary.Whole != len(headers) {
				t.Errorf("verified %+v of %d tables: %v", summary, len(headers), err)
			}
		})
	}
}

// The packs were written with vector code, where there is any, and all threads.
func TestBuiltInPacksEqualAPortableSolveOnThreeThreads(t *testing.T) {
	for _, rules := range tablebase.Packed() {
		got, err := Pack(t.Context(), Options{Rules: rules, Dir: t.TempDir(), Portable: true, Threads: 3})
		if err != nil {
			t.Fatal(err)
		}
		if want, _ := fs.ReadFile(local.Packs, tablebase.PackName(rules)); !bytes.Equal(got, want) {
			t.Errorf("%s differs; if that is meant, run go generate ./internal/tablebase/local", tablebase.PackName(rules))
		}
	}
}

func TestBothPathsWriteTheSameTablesWhateverIsHeld(t *testing.T) {
	for _, v := range []morris.Variant{morris.Nine, morris.Twelve, morris.Lasker} {
		o := Options{Rules: rulesOf(v, true), MaxStones: 8, withHands: true}
		fast := files(t, solved(t, o))
		o.Portable, o.maxHeld = true, 1
		if !maps.Equal(files(t, solved(t, o)), fast) {
			t.Errorf("the files of %v differ", v)
		}
	}
}

// A recorder is a Reporter that calls a function on all progress, and keeps the messages.
type recorder struct {
	progress.Silent
	onWork   func()
	messages strings.Builder
}

func (h *recorder) Add(int64)                         { h.onWork() }
func (h *recorder) Printf(format string, args ...any) { fmt.Fprintf(&h.messages, format+"\n", args...) }

func TestStoppedAgainAndAgainItWritesTheSameFiles(t *testing.T) {
	for _, o := range []Options{{Rules: six}, {Rules: rulesOf(morris.Lasker, true), MaxStones: 8, withHands: true}} {
		want, runs := files(t, solved(t, o)), 0
		o.Dir = t.TempDir()
		for err := context.Canceled; err != nil; runs++ {
			if !errors.Is(err, context.Canceled) || runs > 100 {
				t.Fatalf("%v, run %d: %v", o.Rules, runs, err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			calls := 0
			err = Run(ctx, o, &recorder{onWork: func() {
				if calls++; calls == 60 { // A job reports at most 53 times.
					cancel()
				}
			}})
			cancel()
		}
		if runs < 5 || !maps.Equal(files(t, o), want) {
			t.Errorf("%v: after %d runs the files differ from those of one run", o.Rules, runs)
		}
	}
}

func TestFaultyTablesAreSolvedAgain(t *testing.T) {
	o := solved(t, Options{Rules: six})
	want := files(t, o)
	damaged := []byte(want["4-4-1-1.mtb"])
	damaged[len(damaged)-9] ^= 1
	for name, data := range map[string]string{
		"4-4-1-1.mtb": string(damaged), "5-4-0-0.mtb": want["5-4-0-0.mtb"][:900],
		"3-3-0-0.mtb": want["4-4-0-0.mtb"], "2-2-2-2.mtb": "hello", "6-6-0-0.mtb" + disk.Unfinished: "half",
	} {
		if err := os.WriteFile(filepath.Join(o.Dir, six.Name(), name), []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	report := &recorder{onWork: func() {}}
	if err := Run(t.Context(), o, report); err != nil {
		t.Fatal(err)
	}
	if n := strings.Count(report.messages.String(), "solving it again"); n != 4 || !maps.Equal(files(t, o), want) {
		t.Errorf("the folder is not as new, or these are not four faults:\n%s", &report.messages)
	}
}

func TestASecondSolveOfOneFolderIsRefused(t *testing.T) {
	o := Options{Rules: six, Dir: t.TempDir(), MaxStones: 6}
	var second error
	if err := Run(t.Context(), o, &recorder{onWork: func() { second = Run(t.Context(), o, progress.Silent{}) }}); err != nil {
		t.Fatal(err)
	}
	if !errors.Is(second, ErrBusy) {
		t.Errorf("the second solve gave %v, want ErrBusy", second)
	}
	solved(t, o)
}

func TestALargeTableGoesOnInVolumes(t *testing.T) {
	f, err := openFolder(t.TempDir(), six)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = f.close() }()
	sec := sector.Sector{Mover: 3, Other: 3}
	if err := f.write(sec, [][]byte{make([]byte, tablebase.VolumeSize-1), []byte("abc")}); err != nil {
		t.Fatal(err)
	}
	got := files(t, Options{Dir: string(f.root)})
	if first := got["3-3-0-0.mtb"]; len(got) != 2 || first[tablebase.VolumeSize-1:] != "a" || got["3-3-0-0.1.mtb"] != "bc" {
		t.Errorf("%d files, the second holding %q", len(got), got["3-3-0-0.1.mtb"])
	}
}

func TestTooSmallAMachineIsNamedUpFront(t *testing.T) {
	need := Options{Rules: morris.DefaultRules()}.jobs().estimate(sector.BoardOf(morris.Nine))
	for have, want := range map[resources]string{
		{memory: 6e9, disk: 3e9}: "<nil>",
		{memory: 2e9, disk: 3e9}: "not enough memory",
		{memory: 6e9, disk: 1e9}: "not enough disk",
	} {
		if got := fmt.Sprint(have.covers(need)); !strings.HasPrefix(got, want) {
			t.Errorf("with %+v for %+v: %s, want %s", have, need, got, want)
		}
	}
}

func BenchmarkTenStones(b *testing.B) {
	for b.Loop() {
		if err := Run(b.Context(), Options{Rules: morris.DefaultRules(), Dir: b.TempDir(), MaxStones: 10}, progress.Silent{}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestVolumesAreFullButForTheLast(t *testing.T) {
	var got []string
	for _, volume := range volumesOf(bytes.Split([]byte("ab,,cdefgh,i,j"), []byte(",")), 3) {
		got = append(got, string(bytes.Join(volume, nil)))
	}
	if want := []string{"abc", "def", "ghi", "j"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
