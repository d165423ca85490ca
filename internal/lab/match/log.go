package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
)

const (
	logVersion = 1
	maxLogSize = 1 << 30 // a game takes under a kilobyte
)

// A log is a file of JSON lines: a header, and then an entry for each finished
// task, in the order of finishing.
type log[T any] struct {
	mu      sync.Mutex
	file    *os.File // nil if nothing is kept
	earlier map[int]T
}

type logHeader struct {
	Version  int    `json:"version"`
	Settings string `json:"settings"`
}

type logEntry[T any] struct {
	Number int `json:"number"`
	Result *T  `json:"result"`
}

func openLog[T any](path, settings string) (*log[T], error) {
	l := new(log[T])
	if path == "" {
		return l, nil
	}
	var err error
	if l.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644); err != nil {
		return nil, err
	}
	if err := l.resume(settings); err != nil {
		l.close()
		return nil, fmt.Errorf("cannot use %s as the log: %w", path, err)
	}
	return l, nil
}

func (l *log[T]) resume(settings string) error {
	info, err := l.file.Stat()
	switch {
	case err != nil:
		return err
	case info.Size() > maxLogSize:
		return fmt.Errorf("it is larger than %d MB", maxLogSize>>20)
	case info.Size() == 0:
		return json.NewEncoder(l.file).Encode(logHeader{logVersion, settings})
	}
	data, err := io.ReadAll(l.file)
	if err != nil {
		return err
	}
	// A run that was killed may have left half a line.
	whole := data[:bytes.LastIndexByte(data, '\n')+1]
	if l.earlier, err = parseLog[T](whole, settings); err != nil || len(whole) == len(data) {
		return err
	}
	return os.Truncate(l.file.Name(), int64(len(whole)))
}

func parseLog[T any](data []byte, settings string) (map[int]T, error) {
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	var header logHeader
	switch err := json.Unmarshal(first, &header); {
	case err != nil || header.Settings == "":
		return nil, errors.New("it holds something else")
	case header.Version != logVersion:
		return nil, fmt.Errorf("it is of version %d, not %d", header.Version, logVersion)
	case header.Settings != settings:
		return nil, fmt.Errorf("it was begun with other settings: %.300s", header.Settings)
	}
	results, number := map[int]T{}, 1
	for line := range bytes.Lines(rest) {
		number++
		var entry logEntry[T]
		if json.Unmarshal(line, &entry) != nil || entry.Result == nil {
			return nil, fmt.Errorf("line %d is damaged", number)
		}
		results[entry.Number] = *entry.Result
	}
	return results, nil
}

func (l *log[T]) add(number int, result T) error {
	if l.file == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return json.NewEncoder(l.file).Encode(logEntry[T]{number, &result})
}

// close has no error to give, because every entry was written when it was added.
func (l *log[T]) close() {
	if l.file != nil {
		_ = l.file.Close()
	}
}
