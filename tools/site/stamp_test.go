package main

import (
	"bytes"
	"os"
	"path"
	"slices"
	"testing"
)

func TestDistIsFresh(t *testing.T) {
	t.Chdir("../..")
	stamp, err := os.ReadFile(path.Join(distDir, stampFile))
	if err != nil {
		t.Fatalf("%v: run go generate ./internal/site", err)
	}
	stale, err := staleSources(stamp)
	if err != nil {
		t.Fatal(err)
	}
	if len(stale) > 0 {
		t.Fatalf("%s is older than %v: run go generate ./internal/site", distDir, stale)
	}
}

func TestEveryKindOfChangeMakesAStampStale(t *testing.T) {
	t.Chdir("../..")
	b := &build{files: map[string][]byte{}, inputs: map[string]bool{"web/tsconfig.json": true}}
	if err := b.stamp(); err != nil {
		t.Fatal(err)
	}
	// Make it the stamp of a tree in which one file differed, two had yet to be
	// written, and two have since been deleted.
	stamp := bytes.Replace(b.files[stampFile], []byte(" web/tsconfig.json"), []byte("0 web/tsconfig.json"), 1)
	stamp = bytes.Replace(stamp, []byte(" movegen.go"), []byte(" web/deleted.ts"), 1)
	stamp = bytes.Replace(stamp, []byte("/de.json"), []byte("/xx.json"), 1)
	stale, err := staleSources(stamp)
	want := []string{"movegen.go", "web/deleted.ts", messagesDir + "/de.json", messagesDir + "/xx.json", "web/tsconfig.json"}
	if err != nil || !slices.Equal(stale, want) {
		t.Errorf("got %v (%v), want %v", stale, err, want)
	}
	if bytes.Contains(stamp, []byte("_test.go")) {
		t.Errorf("the stamp depends on tests:\n%s", stamp)
	}
}
