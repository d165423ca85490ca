package solve

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"example.com/morris"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/terminal/progress"
)

// ErrBusy means that another solve is writing the same rule set's folder.
var ErrBusy = errors.New("another solve is running there")

// A folder is one rule set's tables on disk, locked for writing.
type folder struct {
	root  local.Dir
	rules morris.Rules
	lock  *flock.Flock
}

func openFolder(dir string, rules morris.Rules) (*folder, error) {
	f := &folder{root: local.Dir(dir), rules: rules}
	if err := os.MkdirAll(f.dir(), 0o755); err != nil {
		return nil, err
	}
	// The system drops this lock when a process dies, so it is never stale.
	f.lock = flock.New(filepath.Join(f.dir(), ".lock"))
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("locking %s: %w", f.dir(), err)
	} else if !locked {
		return nil, fmt.Errorf("%s: %w", f.dir(), ErrBusy)
	}
	entries, err := os.ReadDir(f.dir())
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".mtb"+disk.Unfinished) || strings.HasSuffix(entry.Name(), scratchSuffix) {
			err = errors.Join(err, os.Remove(filepath.Join(f.dir(), entry.Name())))
		}
	}
	if err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

func (f *folder) close() error { return f.lock.Close() }

func (f *folder) dir() string { return filepath.Join(string(f.root), f.rules.Name()) }

// has reports whether a sector's table is there, and sound in every block. It tells report about a
// faulty table, which is to be solved again. A table of another format version is an error, since
// another program may still need it.
func (f *folder) has(sec sector.Sector, report progress.Reporter) (bool, error) {
	err := tablebase.Check(f.root, f.rules, sec)
	for _, fault := range []error{tablebase.ErrNotTable, tablebase.ErrForeign, tablebase.ErrTruncated, tablebase.ErrDamaged} {
		if errors.Is(err, fault) {
			report.Printf("%v; solving it again", err)
			return false, nil
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}

// write stores a table. Its first volume gets its name last, and readers start
// there, so they see all of a table or none.
func (f *folder) write(sec sector.Sector, pieces [][]byte) error {
	for i, volume := range slices.Backward(volumesOf(pieces, tablebase.VolumeSize)) {
		if err := disk.Write(f.root.Path(tablebase.FileName(f.rules, sec, i)), &volume); err != nil {
			return err
		}
	}
	return nil
}

// volumesOf splits pieces into volumes of a size, without copying them.
func volumesOf(pieces [][]byte, size int) (volumes []net.Buffers) {
	room := 0
	for _, piece := range pieces {
		for len(piece) > 0 {
			if room == 0 {
				volumes, room = append(volumes, nil), size
			}
			n, last := min(room, len(piece)), &volumes[len(volumes)-1]
			*last, piece, room = append(*last, piece[:n]), piece[n:], room-n
		}
	}
	return volumes
}
