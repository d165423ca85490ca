package compat

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Decoders differ in how many marks they give for a run of bytes that is no text.
var unreadable = regexp.MustCompile("\ufffd+")

func wantReplay(t *testing.T, input, want string) {
	t.Helper()
	got := run(t, t.TempDir(), input, "replay", "-").stdout
	wantSame(t, unreadable.ReplaceAllString(got, "\ufffd"), unreadable.ReplaceAllString(want, "\ufffd"))
}

// The release wrote these records, so each must come back as it is, from the command
// and from the reader of the texts that the page has stored.
func TestWrittenRecordsOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "records.txtar") {
		for name, record := range sections(t, path) {
			t.Run(name, func(t *testing.T) {
				wantReplay(t, record, record)
				wantSame(t, writtenAgain(t, record), record)
			})
		}
	}
}

// Each section is named by a link that the release wrote, and holds its game.
func TestLinksOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "links.txtar") {
		for link, record := range sections(t, path) {
			t.Run(link[:min(len(link), 40)], func(t *testing.T) {
				wantReplay(t, link, record)
				wantReplay(t, "https://example.org/games/morris/"+link+"\n", record)
			})
		}
	}
}

// annotation matches a mark, or a variation that may have one inside it.
var annotation = regexp.MustCompile(`[!?]+|\$\d+|\(\d+\.(?:[^()]|\([^()]*\))*\)`)

// mainLineOf replays a record, and leaves out the marks and variations that the release
// dropped and that are kept now.
func mainLineOf(t *testing.T, input string) string {
	t.Helper()
	tags, moves, _ := strings.Cut(run(t, t.TempDir(), input, "replay", "-").stdout, "\n\n")
	return tags + "\n\n" + annotation.ReplaceAllString(moves, "")
}

// The folder texts has records in the forms and encodings that the release reads,
// flawed ones included. texts.txtar has what it made of each.
func TestOtherFormsAndEncodingsOpenAlike(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "texts.txtar") {
		for name, record := range sections(t, path) {
			input := read(t, filepath.Join(strings.TrimSuffix(path, ".txtar"), name))
			t.Run(name, func(t *testing.T) {
				if name == "form-sanmill.txt" {
					input = mainLineOf(t, input)
				}
				wantReplay(t, input, record)
			})
		}
	}
}
