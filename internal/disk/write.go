// Package disk writes files so that a program which is killed at any moment
// leaves nothing half done for its next run to misread.
package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Unfinished ends the name of a file that [Write] has yet to finish. The name is
// fixed, so that a rerun replaces what a killed run left.
const Unfinished = ".unfinished"

// Write makes or replaces a file, and any folders above it. A reader sees the
// old content or all of the new.
func Write(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return write(path, 0o666, func(file io.Writer) error {
		_, err := io.Copy(file, content)
		return err
	})
}

// WritePrivate is [Write] for a file that only its owner may read, in a folder that is there.
func WritePrivate(path string, fill func(io.Writer) error) error { return write(path, 0o600, fill) }

func write(path string, mode os.FileMode, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path+Unfinished, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
