package solve

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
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

// solved runs a solve, and returns its folder.
func solved(t *testing.T, o Options) (dir string) {
	t.Helper()
	if o.Dir == "" {
		o.Dir = t.TempDir()
	}
	if err := Run(t.Context(), o, progress.Silent{}); err != nil {
		t.Fatal(err)
	}
	return o.Dir
}

// files returns the contents of a solve's folder, less its lock.
func files(t *testing.T, dir string) map[string]string {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(dir, "*", "[^.]*"))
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

var thorough = flag.Bool("thorough", false, "verify every position of each table that has up to a million")

func rulesOf(v morris.Variant, flying bool, drawLimit int) morris.Rules {
	return morris.Rules{Variant: v, Flying: flying, DrawLimit: drawLimit}
}

// A knownSolve is a small solve whose tables have passed -thorough. Its digest shows that
// a solve still writes those very tables, so a usual run need verify only a sample.
type knownSolve struct {
	Options
	totals totals // nil if no other solver gave any
	digest string
}

var (
	wholeSix    = knownSolve{Options{Rules: six}, sixFlying, "d44211a15cca9ea6"}
	smallNine   = knownSolve{Options{Rules: rulesOf(morris.Nine, true, 50), MaxStones: 8, withHands: true}, nil, "ab8c539d88b4032d"}
	smallTwelve = knownSolve{Options{Rules: rulesOf(morris.Twelve, true, 50), MaxStones: 8, withHands: true}, nil, "4a5b89a0adc8988c"}
	smallLasker = knownSolve{Options{Rules: rulesOf(morris.Lasker, true, 50), MaxStones: 8, withHands: true}, nil, "c7ee349860d2f6bc"}

	// Under a short limit, the two quiet moves after a shuttle often decide.
	smallMorabarabas = []knownSolve{
		{Options{Rules: rulesOf(morris.Morabaraba, true, 50), MaxStones: 9}, nil, "d1eebf10b7a882e3"},
		{Options{Rules: rulesOf(morris.Morabaraba, false, 4), MaxStones: 9}, nil, "a0f21b381117580e"},
	}

	knownSolves = []knownSolve{
		wholeSix, smallNine, smallTwelve, smallLasker, smallMorabarabas[0], smallMorabarabas[1],
		{Options{Rules: rulesOf(morris.Six, false, 50)}, sixSliding, "ab9ee39175f04f71"},
		{Options{Rules: rulesOf(morris.Nine, true, 50), MaxStones: 9}, nineFlying, "e517729028b9859d"},
		{Options{Rules: rulesOf(morris.Nine, false, 50), MaxStones: 9}, nineSliding, "d34d13e6fc817c62"},
		{Options{Rules: rulesOf(morris.Nine, true, 0), MaxStones: 7}, nineUnlimited, "dffe03c8285ba85b"},
		{Options{Rules: rulesOf(morris.Six, false, 0), MaxStones: 9}, nil, "b262605dfb14d4c3"},
		{Options{Rules: rulesOf(morris.Six, false, 1), MaxStones: 8}, nil, "807e86c7bd3bd7ba"},
		{Options{Rules: rulesOf(morris.Six, true, 2), MaxStones: 8}, nil, "43e73b4ab3b75712"},
		{Options{Rules: rulesOf(morris.Six, false, 7), MaxStones: 8}, nil, "fefb898b44a57eba"},
		{Options{Rules: rulesOf(morris.Twelve, false, 50), MaxStones: 6, withHands: true}, nil, "b1409d864a4d648d"},
		{Options{Rules: rulesOf(morris.Lasker, false, 50), MaxStones: 6, withHands: true}, nil, "4f50c8ed9b7e08ce"},
		{Options{Rules: morris.Rules{Variant: morris.Nine, Flying: true, DrawLimit: 50, TakeFromMills: true}, MaxStones: 8, withHands: true}, nil, "2b5f41a24612112d"},
	}
)

// checkFiles fails unless dir holds the known tables, and nothing else.
func (k knownSolve) checkFiles(t *testing.T, dir string) {
	t.Helper()
	// Printing a map sorts it.
	if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, files(t, dir)))); got != k.digest {
		t.Errorf("the tables of %v have the digest %s, want %s; change that only once -thorough finds them right", k.Rules, got, k.digest)
	}
}

func TestKnownSolvesHaveTheirCountsAndBytesAndAgreeWithTheRules(t *testing.T) {
	for _, k := range knownSolves {
		t.Run(fmt.Sprint(k.Rules.Name(), "-", k.MaxStones), func(t *testing.T) {
			t.Parallel()
			dir := solved(t, k.Options)
			k.checkFiles(t, dir)
			headers, err := tablebase.List(local.Dir(dir), k.Rules)
			if err != nil {
				t.Fatal(err)
			}
			got := totals{}
			for _, h := range headers {
				if !h.Sector.Placing() {
					got[[2]int{h.Sector.Mover, h.Sector.Other}] = [3]int64{h.Counts.Wins, h.Counts.Draws, h.Counts.Losses}
				}
			}
			if k.totals != nil && !maps.Equal(got, k.totals) {
				t.Errorf("counts are\n%v\nwant\n%v", got, k.totals)
			}

			v := verify.Verifier{Tables: tablebase.New(local.Dir(dir)), Sample: 2048, WholeUpTo: 1_000_000}
			if !*thorough {
				v.WholeUpTo, headers = 2048, everyFifth(headers)
			}
			if summary, err := v.Run(t.Context(), headers, progress.Silent{}); err != nil || summary.Positions == 0 {
				t.Errorf("verified %+v of %d tables: %v", summary, len(headers), err)
			}
		})
	}
}

func everyFifth(headers []tablebase.Header) (some []tablebase.Header) {
	for five := range slices.Chunk(headers, 5) {
		some = append(some, five[len(five)-1])
	}
	return some
}

// The packs were written with vector code, where there is any, and all threads.
func TestBuiltInPacksEqualAPortableSolveOnThreeThreads(t *testing.T) {
	t.Parallel()
	for _, rules := range tablebase.Packed() {
		got, err := local.Dir(solved(t, Options{Rules: rules, Portable: true, Threads: 3})).Pack(rules, sector.All(rules.Variant))
		if err != nil {
			t.Fatal(err)
		}
		if want, _ := fs.ReadFile(local.Packs, tablebase.PackName(rules)); !bytes.Equal(got, want) {
			t.Errorf("%s differs; if that is meant, run go generate ./internal/tablebase/local", tablebase.PackName(rules))
		}
	}
}

func TestThePortablePathWritesTheSameTablesWithNothingHeld(t *testing.T) {
	t.Parallel()
	for _, k := range []knownSolve{smallNine, smallTwelve, smallLasker} {
		k.Portable, k.maxHeld = true, -1
		k.checkFiles(t, solved(t, k.Options))
	}
}

func TestWithEveryInputSpilledItWritesTheSameTablesAndLeavesNothingElse(t *testing.T) {
	t.Parallel()
	for _, k := range []knownSolve{smallNine, smallLasker} {
		k.Dir, k.planeBudget = t.TempDir(), -1
		var most int
		if err := Run(t.Context(), k.Options, &recorder{onWork: func() { most = max(most, len(scratchFiles(k.Dir))) }}); err != nil {
			t.Fatal(err)
		}
		if left := scratchFiles(k.Dir); most < 2 || len(left) > 0 {
			t.Errorf("%v had up to %d scratch files, and left %v", k.Rules, most, left)
		}
		k.checkFiles(t, k.Dir)
	}
}

func TestADamagedScratchFileStopsTheSolveAndSpoilsNoTable(t *testing.T) {
	t.Parallel()
	k := smallNine
	k.Dir, k.planeBudget = t.TempDir(), -1
	err := Run(t.Context(), k.Options, &recorder{onWork: func() {
		for _, name := range scratchFiles(k.Dir) {
			if info, err := os.Stat(name); err != nil || os.WriteFile(name, bytes.Repeat([]byte{1}, int(info.Size())), 0o600) != nil {
				t.Error("cannot damage", name)
			}
		}
	}})
	if err == nil || !strings.Contains(err.Error(), "no longer holds") {
		t.Errorf("got %v", err)
	}
	k.checkFiles(t, solved(t, k.Options))
}

func scratchFiles(dir string) []string {
	names, _ := filepath.Glob(filepath.Join(dir, "*", ".*"+scratchSuffix))
	return names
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
	t.Parallel()
	for _, k := range []knownSolve{wholeSix, smallLasker} {
		o, runs := k.Options, 0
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
		if runs < 5 {
			t.Errorf("%v took only %d runs", o.Rules, runs)
		}
		k.checkFiles(t, o.Dir)
	}
}

func TestFaultyTablesAreSolvedAgain(t *testing.T) {
	t.Parallel()
	o := wholeSix.Options
	o.Dir = solved(t, o)
	want := files(t, o.Dir)
	damaged := []byte(want["4-4-1-1.mtb"])
	damaged[len(damaged)-9] ^= 1
	for name, data := range map[string]string{
		"4-4-1-1.mtb": string(damaged), "5-4-0-0.mtb": want["5-4-0-0.mtb"][:900],
		"3-3-0-0.mtb": want["4-4-0-0.mtb"], "2-2-2-2.mtb": "hello", "6-6-0-0.mtb" + disk.Unfinished: "half", ".1" + scratchSuffix: "old",
	} {
		if err := os.WriteFile(filepath.Join(o.Dir, six.Name(), name), []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	report := &recorder{onWork: func() {}}
	if err := Run(t.Context(), o, report); err != nil {
		t.Fatal(err)
	}
	if n := strings.Count(report.messages.String(), "solving it again"); n != 4 || len(scratchFiles(o.Dir)) > 0 || !maps.Equal(files(t, o.Dir), want) {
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
	got := files(t, string(f.root))
	if first := got["3-3-0-0.mtb"]; len(got) != 2 || first[tablebase.VolumeSize-1:] != "a" || got["3-3-0-0.1.mtb"] != "bc" {
		t.Errorf("%d files, the second holding %q", len(got), got["3-3-0-0.1.mtb"])
	}
}

func TestTooSmallAMachineIsNamedUpFront(t *testing.T) {
	need := Options{Rules: morris.DefaultRules()}.jobs().estimate(morris.DefaultRules())
	for have, want := range map[resources]string{
		{memory: 2e9, disk: 5e9}: "<nil>",
		{memory: 1e9, disk: 5e9}: "not enough memory",
		{memory: 2e9, disk: 1e9}: "not enough disk",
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
