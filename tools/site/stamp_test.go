package main

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// unreferencedSources returns those that the build finds by listing a folder.
func unreferencedSources(t *testing.T) []string {
	t.Helper()
	public, errPublic := publicFiles()
	languages, errLanguages := languageFiles()
	if err := errors.Join(errPublic, errLanguages); err != nil {
		t.Fatal(err)
	}
	return append(public, languages...)
}

// staleSources returns the sources that differ from those in a stamp. It need not look for
// new scripts or style sheets, because the file that imports one has changed too.
func staleSources(t *testing.T, stamp []byte) ([]string, error) {
	t.Helper()
	stamped := map[string]string{}
	files := unreferencedSources(t)
	for line := range strings.Lines(string(stamp)) {
		hash, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		stamped[name] = hash
		if _, err := os.Stat(name); err == nil && !strings.HasSuffix(name, ".go") {
			files = append(files, name)
		}
	}
	current, err := hashSources(files)
	if err != nil {
		return nil, err
	}
	stale := maps.Clone(stamped)
	maps.Copy(stale, current)
	maps.DeleteFunc(stale, func(name, _ string) bool { return stamped[name] == current[name] })
	return slices.Sorted(maps.Keys(stale)), nil
}

func TestDistIsFresh(t *testing.T) {
	t.Chdir("../..")
	stamp, err := os.ReadFile(path.Join(distDir, stampFile))
	if err != nil {
		t.Fatalf("%v: run go generate ./internal/site", err)
	}
	stale, err := staleSources(t, stamp)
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
	for _, name := range unreferencedSources(t) {
		b.inputs[name] = true
	}
	if err := b.stamp(); err != nil {
		t.Fatal(err)
	}
	// Make it the stamp of a tree in which one file differed, two had yet to be
	// written, and two have since been deleted.
	stamp := bytes.Replace(b.files[stampFile], []byte(" web/tsconfig.json"), []byte("0 web/tsconfig.json"), 1)
	stamp = bytes.Replace(stamp, []byte(" movegen.go"), []byte(" web/deleted.ts"), 1)
	stamp = bytes.Replace(stamp, []byte("/de.json"), []byte("/xx.json"), 1)
	stale, err := staleSources(t, stamp)
	want := []string{"movegen.go", "web/deleted.ts", messagesDir + "/de.json", messagesDir + "/xx.json", "web/tsconfig.json"}
	if err != nil || !slices.Equal(stale, want) {
		t.Errorf("got %v (%v), want %v", stale, err, want)
	}
	if bytes.Contains(stamp, []byte("_test.go")) {
		t.Errorf("the stamp depends on tests:\n%s", stamp)
	}
}
