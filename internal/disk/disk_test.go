package disk_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/morris/internal/disk"
)

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path, broken := filepath.Join(t.TempDir(), "folder", "file"), errors.New("broken")
	if err := disk.Write(path, strings.NewReader("old")); err != nil {
		t.Fatal(err)
	}
	if err := disk.Write(path, io.MultiReader(strings.NewReader("half"), iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("got error %v", err)
	}
	wantFile(t, path, "old")
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestALogGoesOnFromWhereverItWasCut(t *testing.T) {
	const whole = "one\n\nthree\n"
	path := filepath.Join(t.TempDir(), "log")
	for n := range len(whole) + 1 {
		if err := os.WriteFile(path, []byte(whole[:n]), 0o644); err != nil {
			t.Fatal(err)
		}
		log, err := disk.OpenLog(path, 100)
		want := []string{"one", "", "three"}[:strings.Count(whole[:n], "\n")]
		if err != nil || !slices.Equal(log.Lines, want) {
			t.Fatalf("%q is read as %q (%v)", whole[:n], log.Lines, err)
		}
		wantFile(t, path, whole[:n])
		if err := errors.Join(log.Add("a"), log.Add("b")); err != nil {
			t.Fatal(err)
		}
		wantFile(t, path, strings.Join(append(want, "a", "b", ""), "\n"))
	}
}

func TestALogPastItsLimitIsRefusedAndCanStartAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	if err := os.WriteFile(path, []byte("too long\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	log, err := disk.OpenLog(path, 8)
	if err == nil || len(log.Lines) > 0 {
		t.Errorf("got %q with error %v", log.Lines, err)
	}
	log.Clear()
	if err := log.Add("new"); err != nil {
		t.Fatal(err)
	}
	wantFile(t, path, "new\n")
}

func TestALogFailsOnce(t *testing.T) {
	log, err := disk.OpenLog(filepath.Join(t.TempDir(), "missing", "log"), 100)
	if first, second := log.Add("a"), log.Add("b"); err != nil || first == nil || second != nil {
		t.Errorf("got the errors %v, %v and %v, want only the second", err, first, second)
	}
}
