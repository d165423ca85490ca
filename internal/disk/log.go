package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
)

// A Log is the file from which long work resumes: a line for each finished
// piece. What the lines mean, and their version, is up to its user. It is safe
// for concurrent use.
type Log struct {
	// Lines are those that earlier runs finished, without their line ends.
	Lines []string

	// Torn reports whether half a line follows them, as a killed run may leave.
	// The first Add cuts it off.
	Torn bool

	mu    sync.Mutex
	path  string // empty if nothing is kept
	whole int64  // the length of Lines in the file
}

// OpenLog reads a log of up to limit bytes, and changes nothing. The file need
// not exist, and with an empty path the log keeps nothing. After an error the log
// has no lines, and can still be cleared and then used.
func OpenLog(path string, limit int64) (*Log, error) {
	l := &Log{path: path}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.Size() == 0:
		return l, nil
	case err != nil:
		return l, err
	case info.Size() > limit:
		return l, fmt.Errorf("it is larger than %d MB", limit>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return l, err
	}
	lines := strings.Split(string(data), "\n")
	rest := lines[len(lines)-1]
	l.Lines, l.Torn, l.whole = lines[:len(lines)-1], rest != "", int64(len(data)-len(rest))
	return l, nil
}

// Add appends a line, which must hold no line end. After one error the log keeps
// nothing more, so work that can do without it has only one warning to give.
func (l *Log) Add(line string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.path == "" {
		return nil
	}
	err := l.append(line + "\n")
	if err != nil {
		l.path = ""
	}
	return err
}

func (l *Log) append(text string) error {
	if l.Torn {
		if err := os.Truncate(l.path, l.whole); err != nil {
			return err
		}
		l.Torn = false
	}
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// Clear forgets every line and deletes the file, if it can.
func (l *Log) Clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = os.Remove(l.path)
	l.Lines, l.Torn, l.whole = nil, false, 0
}
