package cache

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAResultIsReusedOnlyForItsInputAndOnlyUndamaged(t *testing.T) {
	dir := t.TempDir()
	want := func(dir, name, input, fresh, want string) {
		t.Helper()
		got, err := Dir(dir).Get(name, []byte(input), func() ([]byte, error) { return []byte(fresh), nil })
		if string(got) != want || err != nil {
			t.Errorf("%s from %q: got %q (%v), want %q", name, input, got, err, want)
		}
	}
	want(dir, "game-0000000A.gz", "a", "first", "first")
	want(dir, "game-0000000A.gz", "a", "second", "first")
	want(dir, "game-0000000B.gz", "b", "third", "third")
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v, want only the latest version", files)
	}

	file := filepath.Join(dir, "game.gz")
	for _, size := range []int64{34, 3} {
		if err := os.Truncate(file, size); err != nil {
			t.Fatal(err)
		}
		want(dir, "game-0000000B.gz", "b", "again", "again")
	}

	for _, unusable := range []string{"", file} {
		want(unusable, "game.gz", "a", "first", "first")
		want(unusable, "game.gz", "a", "second", "second")
	}
}
