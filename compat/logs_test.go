package compat

import (
	"path/filepath"
	"strings"
	"testing"
)

// Each archive has the arguments of a match or a grading, one to a line, its
// starts, and the log and the report that the release wrote.
func TestEventsGoOnFromTheirLogs(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "logs/*.txtar") {
		c := sections(t, path)
		resume := func(t *testing.T, log string) (report, after string) {
			t.Helper()
			dir := t.TempDir()
			write(t, filepath.Join(dir, "starts"), c["starts"])
			write(t, filepath.Join(dir, "log"), log)
			return run(t, dir, "", append(lines(c["args"]), "--log", "log")...).stdout, read(t, dir, "log")
		}

		// The report gives the time a move, which only the log can give again.
		t.Run(path+"/whole", func(t *testing.T) {
			report, after := resume(t, c["log"])
			wantLines(t, report, c["report"])
			if after != c["log"] {
				t.Errorf("the log has become\n%s", after)
			}
		})

		t.Run(path+"/torn", func(t *testing.T) {
			log := torn(c["log"])
			_, after := resume(t, log)
			added, kept := strings.CutPrefix(after, log[:strings.LastIndex(log, "\n")+1])
			if !kept {
				t.Fatalf("the whole lines are not kept:\n%s", after)
			}
			// Only the lost entry is added. Its times and moves may differ.
			entries := jsonLines(t, c["log"])
			lostEntry := entries[len(entries)-1].(map[string]any)
			got := jsonLines(t, added)
			for _, difference := range append(
				differences("added", []any{lostEntry}, got, sameType),
				differences("added", []any{map[string]any{"number": lostEntry["number"]}}, got, sameValue)...) {
				t.Error(difference)
			}
		})
	}
}
