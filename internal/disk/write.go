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
	file, err := os.Create(path + Unfinished)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if _, err = io.Copy(file, content); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
