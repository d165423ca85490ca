package bridge

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"sync"
	"time"

	"example.com/morris/internal/tablebase"
)

// ErrNoRanges is the error of a host that answers a range request with the
// whole file.
var ErrNoRanges = errors.New("the host ignores range requests")

// Fetch reads part of a file in the site's tables folder, or all of it if
// length is 0. It returns fewer bytes at the file's end, and fs.ErrNotExist if
// there is no such file. It may be called from several goroutines at once.
type Fetch func(name string, offset int64, length int) ([]byte, error)

// siteTables is the site's tables folder as a [tablebase.Source]. A pack is small,
// and is fetched whole. Of other tables only the blocks that are needed are read.
type siteTables struct {
	fetch Fetch
	mu    sync.Mutex
	packs map[string]tablebase.Source

	// missing holds when each file was last found missing. A line of play asks for the
	// same few again and again.
	missing sync.Map
}

// missingFor is how long a missing file is not asked for again. The host may solve it later.
const missingFor = time.Minute

func (t *siteTables) ReadAt(name string, p []byte, offset int64) (int, error) {
	for _, rules := range tablebase.Packed() {
		if strings.HasPrefix(name, rules.Name()+"/") {
			pack, err := t.pack(tablebase.PackName(rules))
			if err != nil {
				return 0, err
			}
			return pack.ReadAt(name, p, offset)
		}
	}
	if since, ok := t.missing.Load(name); ok && time.Since(since.(time.Time)) < missingFor {
		return 0, fs.ErrNotExist
	}
	if len(p) == 0 {
		return 0, nil // A fetch would return the whole file.
	}
	data, err := t.fetch(name, offset, len(p))
	if errors.Is(err, fs.ErrNotExist) {
		t.missing.Store(name, time.Now())
	} else if err == nil && len(data) < len(p) {
		err = io.EOF
	}
	return copy(p, data), err
}

func (t *siteTables) pack(name string) (tablebase.Source, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.packs[name] != nil {
		return t.packs[name], nil
	}
	data, err := t.fetch(name, 0, 0)
	if err != nil {
		// Every site has its packs, so a missing one is a failure and not an unknown verdict.
		return nil, errors.New(err.Error())
	}
	t.packs[name], err = tablebase.ReadPack(data)
	return t.packs[name], err
}
