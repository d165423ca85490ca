package compat

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
)

// The release mined these files. Checking them plays every move of every line.
func TestPuzzleFilesOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "puzzles/*.txt") {
		file := read(t, path)
		want := fmt.Sprintf("All %d puzzles agree with the tables.", len(lines(file))-1)
		wantLines(t, run(t, t.TempDir(), file, "puzzles", "check", "-").stdout, want)
		wantLines(t, run(t, t.TempDir(), "\ufeff"+strings.ReplaceAll(file, "\n", "\r\n"), "puzzles", "check", "-").stdout, want)
	}
}

// Checking puzzles of the other games would need their large tables. The archive has some
// lines of the file that the release shipped, and what it read in them.
func TestPuzzlesOfEveryGameOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "puzzles.txtar") {
		c := sections(t, path)
		wantSame(t, describePuzzles(t, c["file"]), c["content"])
	}
}

// Players' progress and links name the built-in puzzles by their IDs.
func TestBuiltInPuzzlesKeepTheirIDs(t *testing.T) {
	t.Parallel()
	current := map[string]bool{}
	for _, line := range lines(describePuzzles(t, ask(t, http.MethodGet, serve(t)+"puzzles.txt", http.Header{}).body)) {
		current[strings.Fields(line)[0]] = true
	}
	for _, path := range fixtures(t, "puzzle-ids.txt") {
		for id := range strings.FieldsSeq(read(t, path)) {
			if !current[id] {
				t.Errorf("the puzzle %s is gone", id)
			}
		}
	}
}

// The release left the journal when it was interrupted in a run with seed 1.
func TestMinerGoesOnFromItsJournal(t *testing.T) {
	t.Parallel()
	journal := read(t, "testdata/v1/mining.txt")
	found := lines(journal)[2:]
	mine := func(seed, journal string) result {
		dir := t.TempDir()
		path := filepath.Join(dir, ".mining-six-fly-50-10-"+seed)
		write(t, path, journal)
		write(t, path+".unfinished", journal[:len(journal)/2]) // as a run that is killed while saving leaves it
		return run(t, dir, "", "puzzles", "mine", "--variant", "six", "--count", "10", "--tables", ".", "--seed", seed)
	}

	got := mine("1", journal)
	wantLines(t, got.stdout, strings.Join(found, "\n"))
	if len(lines(got.stdout)) != 1+10 {
		t.Errorf("want 10 puzzles:\n%s", got.stdout)
	}

	// Another seed plays other games, unless the journal says where they stand.
	if other := mine("2", journal); other.stdout != got.stdout {
		t.Errorf("the run began again from its seed:\n%swant\n%s", other.stdout, got.stdout)
	}

	// The miner replaces its journal whole, so a torn one is damage: it costs time only.
	if again := mine("1", torn(journal)); len(lines(again.stdout)) != 1+10 {
		t.Errorf("after a torn journal, want 10 puzzles:\n%s", again.stdout)
	}
}
