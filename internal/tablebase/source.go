package tablebase

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// A Source holds table files: a folder, a pack or a web server.
type Source interface {
	// ReadAt reads from the named file as an [io.ReaderAt] does. If there is no
	// such file the error wraps [fs.ErrNotExist]. Calls may overlap.
	ReadAt(name string, p []byte, off int64) (int, error)
}

// FirstOf reads from the first of its sources that has the file.
type FirstOf []Source

// ReadAt gives the first source's error if none has the file.
func (sources FirstOf) ReadAt(name string, p []byte, off int64) (int, error) {
	missing := fs.ErrNotExist
	for i, source := range sources {
		if n, err := source.ReadAt(name, p, off); !errors.Is(err, fs.ErrNotExist) {
			return n, err
		} else if i == 0 {
			missing = err
		}
	}
	return 0, missing
}

// VolumeSize is the length at which a table goes on in another file. Some static
// hosts refuse files over 100 MB.
const VolumeSize = 64 << 20

// FileName returns the slash-separated name of a volume of a table, counting from 0.
// Its folder has the rule set's name.
func FileName(rules morris.Rules, sec sector.Sector, volume int) string {
	if volume == 0 {
		return fmt.Sprintf("%s/%s.mtb", rules.Name(), sec)
	}
	return fmt.Sprintf("%s/%s.%d.mtb", rules.Name(), sec, volume)
}

// PackName returns the name of the pack of a rule set's tables.
func PackName(rules morris.Rules) string { return rules.Name() + ".mtp" }

// A pack is small tables by their file names.
type pack map[string][]byte

// ReadPack returns the Source of a pack, which is tables laid end to end. It
// keeps data.
func ReadPack(data []byte) (Source, error) {
	tables := pack{}
	for len(data) > 0 || len(tables) == 0 {
		h, err := parseHeader(data)
		if err == nil && h.Size > int64(len(data)) {
			err = ErrTruncated
		}
		if err != nil {
			return nil, fmt.Errorf("table %d of the pack: %w", len(tables)+1, err)
		}
		tables[FileName(h.Rules, h.Sector, 0)], data = data[:h.Size], data[h.Size:]
	}
	return tables, nil
}

func (p pack) ReadAt(name string, b []byte, off int64) (int, error) {
	data, ok := p[name]
	if !ok {
		return 0, fs.ErrNotExist
	}
	return bytes.NewReader(data).ReadAt(b, off)
}

// volumes reads one table, across its files.
type volumes struct {
	source Source
	tableKey
}

// read returns n bytes that the table's header says are there.
func (v volumes) read(off int64, n int) ([]byte, error) {
	data := make([]byte, n)
	for rest := data; len(rest) > 0; {
		part := rest[:min(int64(len(rest)), VolumeSize-off%VolumeSize)]
		name := FileName(v.rules, v.sector, int(off/VolumeSize))
		got, err := v.source.ReadAt(name, part, off%VolumeSize)
		switch {
		case got == len(part):
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("%w: %s is missing", ErrTruncated, name)
		case err == nil || errors.Is(err, io.EOF):
			return nil, ErrTruncated
		default:
			return nil, err
		}
		rest, off = rest[len(part):], off+int64(len(part))
	}
	return data, nil
}

// A readAhead reads a table from front to back in a few large reads.
type readAhead struct {
	file  volumes
	size  int64 // of the table
	start int64
	data  []byte
}

func (w *readAhead) read(off int64, n int) ([]byte, error) {
	if off < w.start || off+int64(n) > w.start+int64(len(w.data)) {
		const ahead = 1 << 20
		data, err := w.file.read(off, max(n, int(min(ahead, w.size-off))))
		if err != nil {
			return nil, err
		}
		w.start, w.data = off, data
	}
	return w.data[off-w.start:][:n], nil
}
