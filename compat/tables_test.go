package compat

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// releasedTables is a folder in which the release solved three rule sets with
// --max-stones 7.
const releasedTables = "testdata/v1/tables"

func digest(content string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(content))) }

// digestOfTables covers the names and bytes of the tables in one folder.
func digestOfTables(t *testing.T, folder string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.mtb"))
	must(t, err)
	var list strings.Builder
	for _, path := range paths {
		fmt.Fprintf(&list, "%s  %s\n", digest(read(t, path)), filepath.Base(path))
	}
	return digest(list.String())
}

// Each archive has a rule set's flags, and what the release said of its tables.
func TestTablesOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "tables/*.txtar") {
		t.Run(path, func(t *testing.T) {
			c, dir := sections(t, path), copyOf(t, filepath.Dir(path))
			morris := func(stdin, line string) string {
				return run(t, dir, stdin, strings.Fields(line+" --tables . "+c["flags"])...).stdout
			}
			if got := morris("", "stats"); got != c["stats"] {
				t.Errorf("stats gives\n%swant\n%s", got, c["stats"])
			}
			// Verifying is slow, and adds nothing for bytes that today's solver is tested to write.
			if !strings.Contains(read(t, "testdata/v1/solved.txtar"), digestOfTables(t, strings.TrimSuffix(path, ".txtar"))) {
				wantLines(t, morris("", "verify"), c["verify"])
			}
			wantJSON(t, morris(c["positions"], "probe --json"), c["probe"], sameValue)
		})
	}
}

// Each section is named by a command line. It holds the folder that the release
// wrote, and the result there of: sha256sum *.mtb | sha256sum
func TestSolveWritesTheSameBytes(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "solved.txtar") {
		for line, text := range sections(t, path) {
			dir := t.TempDir()
			run(t, dir, "", append(strings.Fields(line)[1:], "--tables", ".")...)
			folder, want, _ := strings.Cut(strings.TrimSpace(text), " ")
			if got := digestOfTables(t, filepath.Join(dir, folder)); got != want {
				t.Errorf("%s: %s has the digest %s, want %s", line, folder, got, want)
			}
		}
	}
}

func TestSolveGoesOnFromReleasedTables(t *testing.T) {
	t.Parallel()
	const line = "morris solve --variant six --no-flying --draw-limit 10"
	dir := copyOf(t, releasedTables)
	folder, want, _ := strings.Cut(strings.TrimSpace(sections(t, "testdata/v1/solved.txtar")[line]), " ")
	kept, err := filepath.Glob(filepath.Join(dir, folder, "*.mtb"))
	if len(kept) == 0 {
		t.Fatalf("no tables to go on from (%v)", err)
	}
	longAgo := time.Unix(1e9, 0)
	for _, path := range kept {
		must(t, os.Chtimes(path, longAgo, longAgo))
	}
	write(t, filepath.Join(dir, folder, "4-4-0-0.mtb.unfinished"), "half a table")

	run(t, dir, "", append(strings.Fields(line)[1:], "--tables", ".")...)
	for _, path := range kept {
		if info, err := os.Stat(path); err != nil || !info.ModTime().Equal(longAgo) {
			t.Errorf("%s was solved again (%v)", filepath.Base(path), err)
		}
	}
	if got := digestOfTables(t, filepath.Join(dir, folder)); got != want {
		t.Errorf("the finished tables have the digest %s, want %s", got, want)
	}
}

// The release built each strategy, and beside it is what its proof printed. The counts
// follow from the options in every position that a game can reach.
func TestStrategiesOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "strategies/*.bin") {
		proof := run(t, copyOf(t, filepath.Dir(path)), "", "prove", filepath.Base(path)).stdout
		wantLines(t, proof, read(t, strings.TrimSuffix(path, ".bin")+".txt"))
	}
}

// The release's built-in packs are too large to keep here. They open for as long
// as the program's own are the same bytes.
func TestBuiltInPacksAreTheSameBytes(t *testing.T) {
	t.Parallel()
	site := serve(t)
	for _, line := range lines(read(t, "testdata/v1/packs.sha256")) {
		want, name, _ := strings.Cut(line, "  ")
		if got := digest(ask(t, http.MethodGet, site+"tables/"+name, http.Header{}).body); got != want {
			t.Errorf("%s has the digest %s, want %s", name, got, want)
		}
	}
}

// The release left the journal when it had passed 3-3, 3-4 and 4-3, in that order.
// Checking one of the last two needs the table before it. So with that table
// gone, a run passes only if it skips the check.
func TestVerifyGoesOnFromItsJournal(t *testing.T) {
	t.Parallel()
	journal := read(t, "testdata/v1/verified.txt")
	for _, c := range []struct {
		name, journal, gone string
		passes              bool
	}{
		{"no journal", "", "3-3-0-0.mtb", false},
		{"a whole journal", journal, "3-3-0-0.mtb", true},
		{"a whole journal's last line", journal, "3-4-0-0.mtb", true},
		{"a torn journal's whole lines", torn(journal), "3-3-0-0.mtb", true},
		{"a torn line", torn(journal), "3-4-0-0.mtb", false},
	} {
		dir := copyOf(t, releasedTables)
		write(t, filepath.Join(dir, "six-nofly-10", ".verified"), c.journal)
		must(t, os.Remove(filepath.Join(dir, "six-nofly-10", c.gone)))
		got := try(t, dir, "", strings.Fields("verify --all --tables . --variant six --no-flying --draw-limit 10")...)
		if (got.status == 0) != c.passes || !c.passes && !strings.Contains(got.stderr, c.gone) {
			t.Errorf("%s, without %s: %+v", c.name, c.gone, got)
		}
	}
}
