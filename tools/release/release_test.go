package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// testRelease has the real licences and notices. A line of text stands in for
// each program, because cross-compiling takes minutes.
func testRelease(targets ...target) release {
	return release{"v1.2.3", "../..", targets, func(_ context.Context, t target, _, version string) ([]byte, error) {
		return fmt.Append(nil, version, " for ", t.os, "/", t.arch), nil
	}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unpack returns an archive's files, and its listing with their modes and dates.
func unpack(name string, archive []byte) (files map[string]string, listing string) {
	files = map[string]string{}
	add := func(name string, info fs.FileInfo, content io.Reader) {
		files[filepath.Base(name)] = string(must(io.ReadAll(content)))
		listing += fmt.Sprintln(info.Mode(), info.ModTime().UTC().Format(time.DateOnly), name)
	}
	if strings.HasSuffix(name, ".zip") {
		for _, f := range must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
			add(f.Name, f.FileInfo(), must(f.Open()))
		}
		return files, listing
	}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for header, err := r.Next(); !errors.Is(err, io.EOF); header, err = r.Next() {
		add(must(header, err).Name, header.FileInfo(), r)
	}
	return files, listing
}

func TestArchivesAndChecksums(t *testing.T) {
	dir := t.TempDir()
	if err := testRelease(targets()...).write(t.Context(), dir, io.Discard); err != nil {
		t.Fatal(err)
	}
	var checksums strings.Builder
	for _, c := range []struct{ folder, extension, program, built, start string }{
		{"morris-v1.2.3-linux-amd64", ".tar.gz", "morris", "linux/amd64", "run ./morris --open"},
		{"morris-v1.2.3-linux-arm64", ".tar.gz", "morris", "linux/arm64", "run ./morris --open"},
		{"morris-v1.2.3-macos-amd64", ".tar.gz", "morris", "darwin/amd64", "double-click morris. "},
		{"morris-v1.2.3-macos-arm64", ".tar.gz", "morris", "darwin/arm64", "double-click morris. "},
		{"morris-v1.2.3-windows-amd64", ".zip", "morris.exe", "windows/amd64", "double-click morris.exe"},
		{"morris-v1.2.3-windows-arm64", ".zip", "morris.exe", "windows/arm64", "double-click morris.exe"},
	} {
		name := c.folder + c.extension
		archive := must(os.ReadFile(filepath.Join(dir, name)))
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		files, listing := unpack(name, archive)
		want := fmt.Sprintf(`-rwxr-xr-x 2000-01-01 %[1]s/%[2]s
-rw-r--r-- 2000-01-01 %[1]s/README.txt
-rw-r--r-- 2000-01-01 %[1]s/LICENSE.txt
-rw-r--r-- 2000-01-01 %[1]s/NOTICES.txt
`, c.folder, c.program)
		if strings.HasPrefix(c.built, "linux") {
			want += "-rw-r--r-- 2000-01-01 " + c.folder + "/deploy/morris@.service\n"
		}
		if listing != want {
			t.Errorf("%s holds\n%swant\n%s", name, listing, want)
		}
		for file, phrases := range map[string][]string{
			c.program:     {"v1.2.3 for " + c.built},
			"README.txt":  {"Morris v1.2.3", c.start},
			"LICENSE.txt": {"MIT License"},
			"NOTICES.txt": {"The Go Authors", "== github.com/alecthomas/kong v", "== preact =="},
		} {
			for _, phrase := range phrases {
				if !strings.Contains(files[file], phrase) {
					t.Errorf("%s: %s lacks %q", name, file, phrase)
				}
			}
		}
		if windowsOnly := strings.Contains(files["NOTICES.txt"], "go-ole"); windowsOnly != (c.extension == ".zip") {
			t.Errorf("%s has the notices of another system", name)
		}
	}
	if got := string(must(os.ReadFile(filepath.Join(dir, checksumFile)))); got != checksums.String() {
		t.Errorf("got the checksums\n%swant\n%s", got, checksums.String())
	}
}

func TestAFailedReleaseHasNoChecksums(t *testing.T) {
	dir, r := t.TempDir(), testRelease(target{"linux", "amd64"})
	if err := r.write(t.Context(), dir, io.Discard); err != nil {
		t.Fatal(err)
	}
	r.compile = func(context.Context, target, string, string) ([]byte, error) { return nil, errors.New("no compiler") }
	if err := r.write(t.Context(), dir, io.Discard); fmt.Sprint(err) != "linux-amd64: no compiler" {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, checksumFile)); err == nil {
		t.Error("the earlier checksums are still there")
	}
}

func TestBadVersions(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range [][]string{{}, {""}, {"1.2"}, {"v1.2.3/.."}, {"v1.2.3 -X a=b"}, {"v1.2.3", "out"}} {
		if err := run(t.Context(), args); err == nil || !strings.Contains(err.Error(), "such as v1.2.0") {
			t.Errorf("%q: got %v", args, err)
		}
	}
}
