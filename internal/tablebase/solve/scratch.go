package solve

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"sync"
)

// A scratchFile holds what a solve has no memory for. It is made on first use, and may be used on
// several threads at once.
type scratchFile struct {
	dir string

	mu   sync.Mutex
	file *os.File
	size int64
}

// scratchSuffix ends the name of every such file, so that those of a killed solve can be found.
const scratchSuffix = ".scratch"

// An extent is some bytes of a scratchFile.
type extent struct {
	start int64
	size  int
	sum   uint32
}

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

func (f *scratchFile) append(data []byte) (e extent, err error) {
	e = extent{size: len(data), sum: checksum(data)}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.file == nil {
		if f.file, err = os.CreateTemp(f.dir, ".*"+scratchSuffix); err != nil {
			return e, err
		}
	}
	e.start, f.size = f.size, f.size+int64(len(data))
	_, err = f.file.WriteAt(data, e.start)
	return e, err
}

// read fills data, which has the extent's size.
func (f *scratchFile) read(data []byte, e extent) error {
	if _, err := f.file.ReadAt(data, e.start); err != nil {
		return fmt.Errorf("reading %s: %w", f.file.Name(), err)
	}
	if checksum(data) != e.sum {
		return fmt.Errorf("%s no longer holds what was written to it", f.file.Name())
	}
	return nil
}

func (f *scratchFile) remove() error {
	if f.file == nil {
		return nil
	}
	file := f.file
	f.file = nil
	return errors.Join(file.Close(), os.Remove(file.Name()))
}
