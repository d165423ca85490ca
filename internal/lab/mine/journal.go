package mine

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/terminal/progress"
)

// A journal is where a run stands between two games. Losing it loses only time,
// so one that cannot be read counts as empty.
type journal struct {
	games   int
	random  rand.PCG
	puzzles []puzzle.Puzzle
	tried   []shape // of a chapter, which tries no shape twice, even if it gave no puzzle

	log                 *disk.Log
	logged, loggedTried int // how many of the puzzles and of the shapes the log holds
}

const (
	journalVersion = 2
	maxJournalSize = 64 << 20 // 50,000 puzzles take under 10 MB
)

// A checkpoint is a line of the log.
type checkpoint struct {
	Version int    `json:"version"`
	Games   int    `json:"games"`
	Random  []byte `json:"random"`
	Found   string `json:"found,omitempty"` // a puzzle file of those since the line before
	Tried   []byte `json:"tried,omitempty"` // the shapes since then, one after another
}

// openJournal returns the journal of an unfinished run with the same options, or
// else that of a new run.
func openJournal(o Options) journal {
	var suffix string
	if len(o.Base) > 0 {
		suffix = fmt.Sprintf("-%d-%x", o.PerTheme, crc32.ChecksumIEEE([]byte(puzzle.Format(o.Base))))
	}
	return openJournalOfKind(o, suffix, rand.NewPCG(o.Seed, o.Seed))
}

// openJournalOfKind takes the end of the file's name, which tells apart the runs that have the same
// rules, count and seed, and the random state with which a new run begins.
func openJournalOfKind(o Options, suffix string, first *rand.PCG) journal {
	var path string
	if o.Journals != "" {
		_ = os.MkdirAll(o.Journals, 0o755) // The first save reports a failure.
		path = filepath.Join(o.Journals, fmt.Sprintf(".mining-%s-%d-%d%s", o.Rules.Name(), o.Count, o.Seed, suffix))
	}
	log, _ := disk.OpenLog(path, maxJournalSize)
	j, ok := parseJournal(log.Lines, o)
	if !ok {
		j = journal{random: *first}
	}
	j.log = log
	return j
}

func parseJournal(lines []string, o Options) (j journal, ok bool) {
	if c, isFirst := parseVersion1(lines); isFirst {
		ok = j.advance(c) && j.matches(o)
		return j, ok
	}
	for _, line := range lines {
		var c checkpoint
		if json.Unmarshal([]byte(line), &c) != nil || c.Version != journalVersion || !j.advance(c) {
			return j, false
		}
	}
	j.logged, j.loggedTried = len(j.puzzles), len(j.tried)
	return j, j.matches(o)
}

// parseVersion1 reads a journal that is one checkpoint: a line with the games and
// the random state, and then a puzzle file.
func parseVersion1(lines []string) (c checkpoint, ok bool) {
	if len(lines) == 0 {
		return c, false
	}
	_, err := fmt.Sscanf(lines[0]+"\n", "morris mining 1 %d %x\n", &c.Games, &c.Random)
	c.Found = strings.Join(lines[1:], "\n")
	return c, err == nil
}

func (j *journal) advance(c checkpoint) (ok bool) {
	if c.Found != "" {
		found, err := puzzle.Parse(c.Found)
		if err != nil {
			return false
		}
		j.puzzles = append(j.puzzles, found...)
	}
	for written := range slices.Chunk(c.Tried, len(shape{})) {
		if len(written) < len(shape{}) {
			return false
		}
		j.tried = append(j.tried, shape(written))
	}
	j.games = c.Games
	return c.Games >= 0 && j.random.UnmarshalBinary(c.Random) == nil
}

func (j *journal) matches(o Options) bool {
	foreign := slices.ContainsFunc(j.puzzles, func(p puzzle.Puzzle) bool { return p.Position.Rules() != o.Rules })
	return !foreign && len(j.puzzles) > 0 && len(j.puzzles) < o.Count
}

// save adds a checkpoint. The first replaces a log that is unsound or of version 1.
func (j *journal) save(report progress.Reporter) {
	if len(j.puzzles) == 0 {
		return
	}
	if j.logged == 0 {
		j.log.Clear()
	}
	c := checkpoint{Version: journalVersion, Games: j.games}
	c.Random, _ = j.random.MarshalBinary() // Neither marshalling can fail.
	if found := j.puzzles[j.logged:]; len(found) > 0 {
		c.Found, j.logged = puzzle.Format(found), len(j.puzzles)
	}
	for _, s := range j.tried[j.loggedTried:] {
		c.Tried = append(c.Tried, s[:]...)
	}
	j.loggedTried = len(j.tried)
	line, _ := json.Marshal(c)
	if err := j.log.Add(string(line)); err != nil {
		report.Printf("If this run is stopped, the next will start again: %v", err)
	}
}
