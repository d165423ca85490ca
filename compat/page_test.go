package compat

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/morris"
)

// releasedMaster stands for the 4 MB file that was shipped. The release's train
// command wrote it from the folder training, so it has a network of the full size
// whose rows are nearly all zero, and only the four tables of the empty board.
const releasedMaster = "testdata/v1/master.bin"

// With two players the first release kept a colour for "you", which nothing used.
var colourOfTwo = regexp.MustCompile(`(against person, side \w+), you \w+`)

// Each archive has a save that the release wrote, and what it held there.
func TestSavesOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "saves/*.txtar") {
		t.Run(path, func(t *testing.T) {
			c := sections(t, path)
			wantSame(t, describeSave(t, c["save"]), colourOfTwo.ReplaceAllString(c["content"], "$1"))
			if marks, ok := c["marks"]; ok {
				wantSame(t, describeMarks(t, c["save"]), marks)
			}
		})
	}
}

// Each archive has the link and the record that the release made of a study, and what it read
// in them. Nothing may be lost when today's program writes either again.
func TestStudiesOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "studies/*.txtar") {
		t.Run(path, func(t *testing.T) {
			c := sections(t, path)
			link := strings.TrimSpace(c["link"])
			for _, text := range []string{link, c["record"], linkAgain(t, link), run(t, t.TempDir(), link, "replay", "-").stdout} {
				wantSame(t, describeStudy(t, text), c["content"])
			}
		})
	}
}

// wantAnswers reads lines of flying, the draw limit, a position and what the
// release said of it.
func wantAnswers(t *testing.T, path string, describe func(morris.Position) string) {
	t.Helper()
	for _, line := range lines(read(t, path)) {
		fields := strings.Split(line, "\t")
		limit, err := strconv.Atoi(fields[1])
		must(t, err)
		p, err := morris.Rules{Flying: fields[0] == "true", DrawLimit: limit}.ParsePosition(fields[2])
		must(t, err)
		if got := describe(p); got != fields[3] {
			t.Errorf("%v in %v: %s, want %s", p, p.Rules(), got, fields[3])
		}
	}
}

// The fixture is the whole of six men's, under a draw limit that keeps it small.
func TestPacksOpenWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "*.mtp") {
		wantAnswers(t, strings.TrimSuffix(path, ".mtp")+".tsv", openPack(t, read(t, path)))
	}
}

func TestMastersDataOpensWhole(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "master.bin") {
		wantAnswers(t, strings.TrimSuffix(path, ".bin")+".tsv", openMaster(t, read(t, path)))
	}
}
