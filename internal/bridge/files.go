package bridge

import (
	"errors"
	"io"
)

// ErrNoRanges is the error of a host that answers a range request with the
// whole file.
var ErrNoRanges = errors.New("the host ignores range requests")

// Fetch reads part of a file in the site's tables folder, or all of it if
// length is 0. It returns fewer bytes at the file's end, and fs.ErrNotExist if
// there is no such file. It may be called from several goroutines at once.
type Fetch func(name string, offset int64, length int) ([]byte, error)

// ReadAt reads as [io.ReaderAt] does.
func (fetch Fetch) ReadAt(name string, p []byte, offset int64) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	data, err := fetch(name, offset, len(p))
	if err == nil && len(data) < len(p) {
		err = io.EOF
	}
	return copy(p, data), err
}
