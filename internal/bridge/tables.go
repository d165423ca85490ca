package bridge

import (
	"errors"
	"io/fs"
	"strings"
	"sync"
	"time"

	"example.com/morris/internal/tablebase"
)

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

func newSiteTables(fetch Fetch) *siteTables {
	return &siteTables{fetch: fetch, packs: map[string]tablebase.Source{}}
}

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
	n, err := t.fetch.ReadAt(name, p, offset)
	if errors.Is(err, fs.ErrNotExist) {
		t.missing.Store(name, time.Now())
	}
	return n, err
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
