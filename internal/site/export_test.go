package site

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// export runs an export, and returns the number of files that it wrote.
func export(t *testing.T, s *Site, dir string) (written int) {
	t.Helper()
	if _, err := s.Export(t.Context(), dir, func(_, _ int64) { written++ }); err != nil {
		t.Fatal(err)
	}
	return written
}

func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	tree, files := map[string]string{}, os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		tree[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestAnExportHoldsWhatIsServed(t *testing.T) {
	s := testSiteWithData(t)
	dir := t.TempDir() + "/games/morris"
	export(t, s, dir)
	tree := readTree(t, dir)
	want := append(slices.Collect(maps.Keys(s.embedded)), table, volume, last)
	if len(tree) != len(want) {
		t.Errorf("got the files %v, want %v", slices.Sorted(maps.Keys(tree)), want)
	}
	for _, name := range want {
		if tree[name] != get(s, "/"+name).Body.String() {
			t.Errorf("%s differs from what is served", name)
		}
	}
}

func TestAnInterruptedExportIsConsistentAndResumes(t *testing.T) {
	s, _ := testSite(t)
	dir := t.TempDir()
	for runs := 1; ; runs++ {
		ctx, interrupt := context.WithCancel(t.Context())
		_, err := s.Export(ctx, dir, func(_, _ int64) { interrupt() })
		interrupt()
		tree := readTree(t, dir)
		// The page comes last but one, and the service worker last.
		left := len(s.embedded) + len([]string{table, volume, last}) - len(tree)
		if len(tree) != runs || tree[last] != "" && tree[table] == "" || (left == 0) != (err == nil) ||
			(tree[indexPage] != "") != (left <= 1) || (tree["sw.js"] != "") != (left == 0) {
			t.Fatalf("run %d left %v (%v)", runs, slices.Sorted(maps.Keys(tree)), err)
		}
		if err == nil {
			break
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
}

func TestAnUpdateRewritesOnlyWhatDiffers(t *testing.T) {
	s, _ := testSite(t)
	dir := t.TempDir()
	writeFile(t, dir, "CNAME", "games.example.com")
	export(t, s, dir)
	writeFile(t, dir, "assets/main-OLD.js", "old")
	want := readTree(t, dir)

	writeFile(t, dir, indexPage, index+"an older version")
	writeFile(t, dir, table, "012345678X")
	if written := export(t, s, dir); written != 2 || !maps.Equal(readTree(t, dir), want) {
		t.Errorf("wrote %d files, want 2 and the others kept", written)
	}
}

func TestAnotherSiteIsNeverOverwritten(t *testing.T) {
	s, _ := testSite(t)
	dir := t.TempDir()
	writeFile(t, dir, indexPage, "my home page")
	_, err := s.Export(t.Context(), dir, func(_, _ int64) {})
	if err == nil || !strings.Contains(err.Error(), "index.html is not from an earlier export") {
		t.Errorf("got %v, want a refusal", err)
	}
	if got := readTree(t, dir); !maps.Equal(got, map[string]string{indexPage: "my home page"}) {
		t.Errorf("the folder now holds %v", slices.Sorted(maps.Keys(got)))
	}
}

func TestExportsToOneFolderTakeTurns(t *testing.T) {
	s, _ := testSite(t)
	alone, shared := t.TempDir(), t.TempDir()
	files := export(t, s, alone)
	var written atomic.Int64
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			if _, err := s.Export(t.Context(), shared, func(_, _ int64) { written.Add(1) }); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if got := readTree(t, shared); written.Load() != int64(files) || !maps.Equal(got, readTree(t, alone)) {
		t.Errorf("%d files were written, and %v are left; want %d of each", written.Load(), slices.Sorted(maps.Keys(got)), files)
	}
}
