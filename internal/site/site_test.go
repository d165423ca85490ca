package site

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"example.com/morris/internal/site/head"
)

// These tests use a small page of their own. The real one is served and exported
// by cmd/morris's scripts and the browser tests.
var (
	index   = "<!doctype html>" + head.Tags
	program = strings.Repeat("\x00asm", 200)
	script  = strings.Repeat("play();", 200)
)

const (
	table  = "tables/nine-fly-50/3-3-0-0.mtb"
	volume = "tables/nine-nofly-50/9-8-0-0.1.mtb"
	last   = "tables/nine-fly-50/" + startTable
)

// private are files in or beside the tables folder that must stay there.
var private = []string{
	"secret.txt",
	"tables/notes.txt",
	"tables/nine-fly-50/3-4-0-0.mtb.tmp",
	"tables/nine-fly-50/.lock",
	"tables/nine-fly-50/4-4-0-0.mtb/inner",
	"tables/nine-fly-0/3-3-0-0.mtb",
}

func testDist() fstest.MapFS {
	return fstest.MapFS{
		"dist/index.html":                 {Data: []byte(index)},
		"dist/sw.js":                      {Data: []byte("keep();")},
		"dist/manifest.webmanifest":       {Data: []byte("{}")},
		"dist/touch-icon.png":             {Data: []byte("icon")},
		"dist/.sources":                   {Data: []byte("private")},
		"dist/assets/main-A.js":           {Data: []byte(script)},
		"dist/assets/morris-B.wasm.gz.br": {Data: asBrotli(program)},
		"dist/assets/later-C.js.br":       {Data: asBrotli(script)},
	}
}

// testSite returns a site, and the parent of its tables folder.
func testSite(t testing.TB) (*Site, string) {
	t.Helper()
	parent := t.TempDir()
	for _, name := range []string{table, volume, last} {
		writeFile(t, parent, name, "0123456789")
	}
	for _, name := range private {
		writeFile(t, parent, name, "private")
	}
	s, err := newSite(testDist(), filepath.Join(parent, "tables"), "")
	if err != nil {
		t.Fatal(err)
	}
	s.checkTable = func(string) error { return nil } // cmd/morris exports real ones.
	return s, parent
}

// testSiteWithData is testSite with the program's real embedded tables, which are slow to check.
func testSiteWithData(t *testing.T) *Site {
	t.Helper()
	s, _ := testSite(t)
	if err := s.embedData(); err != nil {
		t.Fatal(err)
	}
	return s
}

func asBrotli(content string) []byte {
	var out bytes.Buffer
	w := brotli.NewWriterLevel(&out, brotli.BestSpeed)
	_, _ = io.WriteString(w, content) // A buffer cannot fail.
	_ = w.Close()
	return out.Bytes()
}

func writeFile(t testing.TB, dir, name, content string) {
	t.Helper()
	name = filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestABinaryWithoutThePageSaysSo(t *testing.T) {
	_, err := newSite(fstest.MapFS{"dist/.gitattributes": {}}, t.TempDir(), "")
	if err == nil || !strings.Contains(err.Error(), "go generate") {
		t.Errorf("got %v, want advice to run go generate", err)
	}
}
