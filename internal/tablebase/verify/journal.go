package verify

import (
	"fmt"
	"os"
	"strings"

	"example.com/morris/internal/tablebase"
)

// A journal lists the tables that an unfinished run has passed, a line each.
// Losing it loses only time, so one that cannot be read counts as empty.
type journal struct {
	path   string // empty if there is none
	passed string
}

// maxJournalSize is over a hundred times the journal of nine men's morris.
const maxJournalSize = 4 << 20

func openJournal(path string) *journal {
	j := &journal{path: path}
	if info, err := os.Stat(path); err == nil && info.Size() <= maxJournalSize {
		text, _ := os.ReadFile(path)
		j.passed = string(text)
	}
	return j
}

// line starts with the journal's version. A line of another matches no table.
func line(h tablebase.Header) string {
	return fmt.Sprintf("v1 %s %d %d %d %d\n", h.Sector, h.Size, h.Counts.Wins, h.Counts.Draws, h.Counts.Losses)
}

func (j *journal) has(h tablebase.Header) bool { return strings.Contains(j.passed, line(h)) }

// add records a table. After an error the journal stops, so there is only one.
func (j *journal) add(h tablebase.Header) error {
	if j.path == "" {
		return nil
	}
	j.passed += line(h)
	err := os.WriteFile(j.path, []byte(j.passed), 0o644)
	if err != nil {
		j.path = ""
	}
	return err
}

func (j *journal) remove() { _ = os.Remove(j.path) }
