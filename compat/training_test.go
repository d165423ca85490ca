package compat

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// inflate returns the network and the tables in a file of Master's data.
func inflate(t *testing.T, file string) string {
	t.Helper()
	stream, ok := strings.CutPrefix(file, "morris master\n\x01")
	if !ok {
		t.Fatalf("Master's data begins with %.16q", file)
	}
	in, err := gzip.NewReader(strings.NewReader(stream))
	must(t, err)
	data, err := io.ReadAll(in)
	must(t, err)
	return string(data)
}

// A real run keeps 1.3 GB of samples and needs every table. The folder training
// has the six files of such a run, by the release's writer, but with a few dozen
// samples each. Of the tables it has each rule set's last, which marks the set as
// solved, and blank.txt names those that training only copies. So a run that
// labelled anything again would fail. The release made master.bin from this folder.
func TestTrainingGoesOnFromItsSamples(t *testing.T) {
	t.Parallel()
	dir := copyOf(t, "testdata/v1/training")
	for _, name := range lines(read(t, dir, "blank.txt")) {
		write(t, filepath.Join(dir, "tables", name), "")
	}
	// The default place of the samples is part of the promise.
	must(t, os.Rename(filepath.Join(dir, "samples"), filepath.Join(dir, "tables", "training")))

	got := run(t, dir, "", "train", "master.bin", "--tables", "tables")
	for _, count := range lines(read(t, dir, "classes.txt")) {
		if !strings.Contains(got.stderr, count) {
			t.Errorf("%q is missing from:\n%s", count, got.stderr)
		}
	}
	// The weights follow from every byte of the samples, but other processors round otherwise.
	if runtime.GOARCH == "amd64" && inflate(t, read(t, dir, "master.bin")) != inflate(t, read(t, releasedMaster)) {
		t.Error("the samples give other data than the release made of them")
	}
}
