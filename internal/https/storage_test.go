package https

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/caddyserver/certmagic"
)

func someFiles() map[string][]byte {
	return map[string][]byte{"acme/users/default/key": []byte("secret"), "acme/users/default/account": []byte("{}"), "acme/usersx": {1}}
}

func sameFiles(a, b map[string][]byte) bool { return maps.EqualFunc(a, b, bytes.Equal) }

func TestNoDamageIsMisread(t *testing.T) {
	whole := encodeFiles(someFiles())
	if files, err := decodeFiles(bytes.NewReader(whole)); !sameFiles(files, someFiles()) {
		t.Fatalf("got %q (%v)", files, err)
	}
	for bit := range 8 * len(whole) {
		flipped := slices.Clone(whole)
		flipped[bit/8] ^= 1 << (bit % 8)
		for _, damaged := range [][]byte{flipped, whole[:bit/8]} {
			if files, err := decodeFiles(bytes.NewReader(damaged)); err == nil && !sameFiles(files, someFiles()) {
				t.Errorf("damage at bit %d is read as %q", bit, files)
			}
		}
	}
}

func TestAFileOfVersion1IsRead(t *testing.T) {
	content, err := os.ReadFile("testdata/files-1.json.gz")
	must(t, err)
	if files, err := decodeFiles(bytes.NewReader(content)); !sameFiles(files, someFiles()) {
		t.Errorf("got %q (%v)", files, err)
	}
}

func FuzzDecodeFiles(f *testing.F) {
	f.Add(encodeFiles(someFiles()))
	f.Fuzz(func(t *testing.T, content []byte) {
		files, err := decodeFiles(bytes.NewReader(content))
		if err != nil {
			return
		}
		if again, err := decodeFiles(bytes.NewReader(encodeFiles(files))); !sameFiles(files, again) {
			t.Errorf("%q is saved as %q (%v)", files, again, err)
		}
	})
}

func TestNoOtherUserCanReadTheKeys(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	folder := t.TempDir()
	must(t, os.Chmod(folder, 0o755))
	openStorage(filepath.Join(folder, "name"), slog.New(slog.DiscardHandler)).save()
	info, err := os.Stat(folder)
	must(t, err)
	if info.Mode().Perm() != 0o700 {
		t.Errorf("the folder has the mode %v", info.Mode())
	}
}

func TestTheStorageAnswersAsCertMagicsOwn(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its own lists folders in another way there")
	}
	ctx := t.Context()
	var ours, theirs certmagic.Storage = openStorage(filepath.Join(t.TempDir(), "name"), slog.New(slog.DiscardHandler)), &certmagic.FileStorage{Path: t.TempDir()}
	compare := func() {
		for _, key := range []string{"acme", "acme/users", "acme/users/default/key", "acme/use", "nothing"} {
			got, err := ours.Stat(ctx, key)
			want, theirErr := theirs.Stat(ctx, key)
			if errors.Is(err, fs.ErrNotExist) != errors.Is(theirErr, fs.ErrNotExist) || got.IsTerminal != want.IsTerminal || ours.Exists(ctx, key) != theirs.Exists(ctx, key) {
				t.Errorf("%s is %+v (%v), want %+v (%v)", key, got, err, want, theirErr)
			}
			for _, recursive := range []bool{false, true} {
				got, _ := ours.List(ctx, key, recursive)
				if want, _ := theirs.List(ctx, key, recursive); !slices.Equal(got, want) {
					t.Errorf("%s lists %q, want %q", key, got, want)
				}
			}
		}
	}
	for key, value := range someFiles() {
		must(t, errors.Join(ours.Store(ctx, key, value), theirs.Store(ctx, key, value)))
	}
	compare()
	must(t, errors.Join(ours.Delete(ctx, "acme/users"), theirs.Delete(ctx, "acme/users")))
	compare()

	must(t, ours.Lock(ctx, "order"))
	impatient, cancel := context.WithCancel(ctx)
	cancel()
	if err := ours.Lock(impatient, "order"); err == nil {
		t.Error("a lock was taken twice")
	}
	must(t, errors.Join(ours.Unlock(ctx, "order"), ours.Lock(ctx, "order")))
}
