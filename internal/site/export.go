package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/site/head"
)

const (
	// serviceWorker lists the files that the page keeps for use offline.
	serviceWorker = "sw.js"

	lockFile = ".morris-export.lock"

	// startTable is the table of the empty board. The page takes it as the sign that a
	// rule set is complete.
	startTable = "0-0-9-9.mtb"
)

// An item is one file to export.
type item struct {
	name string
	size int64
	open func() (io.ReadCloser, error)
}

// Export writes the site into dir and returns its size in bytes. After each file
// it reports the bytes done and their total.
//
// It may be run again, after an interruption or to update a live site: each file
// appears whole, and after the files that it refers to. It deletes nothing, so a
// page that is open can still load its old scripts, and it overwrites a file only
// in a folder that holds an earlier export. It writes nothing if a table that it
// would copy or any data in this program is damaged, and it waits for any other
// export to the same folder.
func (s *Site) Export(ctx context.Context, dir string, report func(done, total int64)) (int64, error) {
	tables, err := s.tables.list()
	if err != nil {
		return 0, err
	}
	return s.export(ctx, dir, tables, report)
}

// ExportCompact is Export with the large tables of just one rule set, and without those that
// a search of one move can replace. It refuses a folder that holds any other tables.
func (s *Site) ExportCompact(ctx context.Context, dir string, rules morris.Rules, report func(done, total int64)) (int64, error) {
	tables, err := s.tables.compact(rules)
	if err != nil {
		return 0, err
	}
	existing, _ := fs.Glob(os.DirFS(dir), tablesPrefix+"*/*.mtb") // Only a bad pattern is an error.
	for _, name := range existing {
		if !slices.Contains(tables, name) {
			return 0, fmt.Errorf("%s holds tables that a compact site leaves out, such as %s: choose another folder", dir, name)
		}
	}
	return s.export(ctx, dir, tables, report)
}

func (s *Site) export(ctx context.Context, dir string, tables []string, report func(done, total int64)) (int64, error) {
	items, err := s.items(tables)
	if err != nil {
		return 0, err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return 0, fmt.Errorf("%s is a file, not a folder", dir)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	unlock, err := disk.Lock(ctx, filepath.Join(dir, lockFile))
	if err != nil {
		return 0, err
	}
	defer unlock()
	index, _ := os.ReadFile(filepath.Join(dir, indexPage))
	isEarlierExport := bytes.Contains(index, []byte(head.Generator))

	var missing []item
	var size, total, done int64
	for _, it := range items {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		size += it.size
		target := filepath.Join(dir, it.name)
		switch same, err := it.equals(target); {
		case same:
			continue
		case err == nil && !isEarlierExport:
			return 0, fmt.Errorf("%s is not from an earlier export, and would be overwritten: choose another folder", target)
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return 0, err
		}
		if s.embedded[it.name] == nil {
			if err := s.checkTable(it.name); err != nil {
				return 0, fmt.Errorf("%w; nothing was exported, and morris solve mends it", err)
			}
		}
		missing, total = append(missing, it), total+it.size
	}
	for _, it := range missing {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if err := it.write(filepath.Join(dir, it.name)); err != nil {
			return 0, err
		}
		done += it.size
		report(done, total)
	}
	return size, nil
}

// items lists the site's files in the order in which to write them.
func (s *Site) items(tables []string) (_ []item, err error) {
	names := slices.Concat(tables, slices.Sorted(maps.Keys(s.embedded)))
	slices.SortStableFunc(names, func(a, b string) int { return writeOrder(a) - writeOrder(b) })
	items := make([]item, len(names))
	for i, name := range names {
		if items[i], err = s.item(name); err != nil {
			return nil, err
		}
	}
	return items, nil
}

// writeOrder ranks a file after those that a reader expects to find once it has seen this one.
func writeOrder(name string) int {
	switch {
	case name == serviceWorker:
		return 3
	case path.Ext(name) == ".html":
		return 2
	case path.Base(name) == startTable, path.Base(name) == trained.StrategyIndex:
		return 1
	}
	return 0
}

func (s *Site) item(name string) (item, error) {
	if read := s.embedded[name]; read != nil {
		f, err := read()
		if err != nil {
			return item{}, err
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(f.content)), nil }
		return item{name, int64(len(f.content)), open}, nil
	}
	onDisk, info, err := s.tables.find(name)
	if err != nil {
		return item{}, err
	}
	return item{name, info.Size(), func() (io.ReadCloser, error) { return os.Open(onDisk) }}, nil
}

// equals reports whether the file at target has the item's content.
func (it item) equals(target string) (bool, error) {
	if info, err := os.Stat(target); err != nil || info.Size() != it.size {
		return false, err
	}
	have, err := os.Open(target)
	if err != nil {
		return false, err
	}
	defer have.Close()
	want, err := it.open()
	if err != nil {
		return false, err
	}
	defer want.Close()
	a, b := make([]byte, 1<<16), make([]byte, 1<<16)
	for rest := it.size; rest > 0; rest -= int64(len(a)) {
		n := min(rest, int64(len(a)))
		_, errA := io.ReadFull(have, a[:n])
		_, errB := io.ReadFull(want, b[:n])
		if err := errors.Join(errA, errB); err != nil || !bytes.Equal(a[:n], b[:n]) {
			return false, err
		}
	}
	return true, nil
}

func (it item) write(target string) error {
	from, err := it.open()
	if err != nil {
		return err
	}
	defer from.Close()
	return disk.Write(target, from)
}
