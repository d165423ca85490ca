// Release builds an archive of the game for each system, and a file of their
// checksums, in release/VERSION. scripts/release runs it from the repository's root.
//
// The same sources, version and Go release give the same bytes.
// Go keeps what it has compiled, so a rerun after Ctrl-C goes on from there.
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
)

const checksumFile = "SHA256SUMS"

// versionPattern keeps a version safe in a file's name and in the linker's flags.
var versionPattern = regexp.MustCompile(`^v\d{1,9}\.\d{1,9}\.\d{1,9}(-[0-9A-Za-z.-]{1,64})?$`)

// A release is one version's archives.
type release struct {
	version string
	root    string // the repository's folder
	targets []target
	compile func(ctx context.Context, t target, root, version string) ([]byte, error)
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) != 1 || !versionPattern.MatchString(args[0]) {
		return errors.New("want one argument, a version such as v1.2.0 or v1.2.0-rc.1")
	}
	r := release{version: args[0], root: ".", targets: targets(), compile: compile}
	dir := filepath.Join("release", r.version)
	if err := r.write(ctx, dir, os.Stderr); err != nil {
		return err
	}
	fmt.Println(dir)
	return nil
}

// write puts the archives into dir. It writes the checksums last, so a failed run leaves none.
func (r release) write(ctx context.Context, dir string, progress io.Writer) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(dir, checksumFile)); err != nil {
		return err
	}
	var checksums []byte
	for i, t := range r.targets {
		fmt.Fprintf(progress, "Building %s (%d of %d)\n", t, i+1, len(r.targets))
		name, archive, err := r.archive(ctx, t)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o644); err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(dir, checksumFile), checksums, 0o644)
}

// archive returns a target's archive, which unpacks to one folder of its own name.
func (r release) archive(ctx context.Context, t target) (name string, archive []byte, err error) {
	files, err := r.contents(ctx, t)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("morris-%s-%s", r.version, t)
	extension, pack := ".tar.gz", packTar
	if t.os == "windows" {
		extension, pack = ".zip", packZip
	}
	archive, err = pack(folder, files)
	return folder + extension, archive, err
}
