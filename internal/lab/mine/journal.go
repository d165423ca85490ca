package mine

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/terminal/progress"
)

// A journal is where a run stands between two games. Its file is a line with the
// version, the games played and the random state, and then a puzzle file. Losing
// it loses only time, so one that cannot be read counts as empty.
type journal struct {
	path    string // empty if nothing is kept
	games   int
	random  rand.PCG
	puzzles []puzzle.Puzzle
}

const journalHead = "morris mining 1 %d %x\n"

// openJournal returns the journal of an unfinished run with the same options, or
// else that of a new run.
func openJournal(o Options) journal {
	fresh := journal{random: *rand.NewPCG(o.Seed, o.Seed)}
	if o.Journals == "" {
		return fresh
	}
	fresh.path = filepath.Join(o.Journals, fmt.Sprintf(".mining-%s-%d-%d", tablebase.Folder(o.Rules), o.PerShelf*Shelves, o.Seed))
	if info, err := os.Stat(fresh.path); err != nil || info.Size() > puzzle.MaxSize {
		return fresh
	}
	text, _ := os.ReadFile(fresh.path)
	earlier, ok := parseJournal(string(text), o)
	if !ok {
		return fresh
	}
	earlier.path = fresh.path
	return earlier
}

func parseJournal(text string, o Options) (j journal, ok bool) {
	var state []byte
	head, rest, _ := strings.Cut(text, "\n")
	_, err := fmt.Sscanf(head+"\n", journalHead, &j.games, &state)
	if err != nil || j.games < 0 || j.random.UnmarshalBinary(state) != nil {
		return j, false
	}
	j.puzzles, err = puzzle.Parse(rest)
	foreign := slices.ContainsFunc(j.puzzles, func(p puzzle.Puzzle) bool { return p.Position.Rules() != o.Rules })
	return j, err == nil && !foreign && len(j.puzzles) < o.PerShelf*Shelves
}

func (j *journal) format() string {
	state, _ := j.random.MarshalBinary() // It cannot fail.
	return fmt.Sprintf(journalHead, j.games, state) + puzzle.Format(j.puzzles)
}

// save writes the journal. After a failure it stops, so there is only one warning.
func (j *journal) save(report progress.Reporter) {
	if j.path == "" || len(j.puzzles) == 0 {
		return
	}
	if err := replaceFile(j.path, j.format()); err != nil {
		report.Printf("If this run is stopped, the next will start again: %v", err)
		j.path = ""
	}
}

func replaceFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	partial := path + ".unfinished"
	defer os.Remove(partial)
	if err := os.WriteFile(partial, []byte(text), 0o644); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func (j *journal) remove() { _ = os.Remove(j.path) }
