package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/morris/internal/disk"
)

const (
	backupsName = "backups"

	wholeSuffix   = ".backup"
	changesSuffix = ".changes"

	// A new backup is made when the changes are larger than this, and than the last backup. An
	// idle server takes some days to write so much.
	minChangesSize = 64 << 20

	backupRetry = 10 * time.Second
)

// backups are the ones that a folder keeps by itself: the last two whole ones, and every change
// since the earlier of them. They are not synced, so they cost a move little, but after a power
// cut they may lack the last seconds.
type backups struct {
	Folder
	each func(context.Context, func(Entry) error) error

	// These belong to the caller of add.
	changes *os.File // nil before the first, and after a failure
	written int64
	failed  time.Time

	ctx       context.Context
	cancel    func()
	copying   sync.Mutex // is held while a whole backup is made
	wholeSize atomic.Int64
}

func newBackups(f Folder, each func(context.Context, func(Entry) error) error) *backups {
	for _, path := range f.files(backupsName, regexp.QuoteMeta(disk.Unfinished)+"$") {
		_ = os.Remove(path) // A killed server left it.
	}
	ctx, cancel := context.WithCancel(context.Background())
	return &backups{Folder: f, each: each, ctx: ctx, cancel: cancel}
}

// add appends the records of a commit. Play goes on if it cannot.
func (b *backups) add(records []byte) {
	var err error
	due := b.changes == nil && time.Since(b.failed) > backupRetry || b.written > max(minChangesSize, b.wholeSize.Load())
	if due && b.copying.TryLock() {
		first, _ := parseRecord(records)
		err = b.begin(b.path(backupsName, fmt.Sprintf("%016d", first.Revision)))
	}
	if b.changes != nil {
		if _, err = b.changes.Write(records); err == nil {
			b.written += int64(len(records))
		} else {
			_ = b.changes.Truncate(b.written) // Half a record would pass for damage.
			b.closeChanges()
		}
	}
	if err != nil {
		b.failed = time.Now()
		b.Log.Warn("the latest changes are not backed up", "error", err)
	}
}

// begin starts a file of changes and, beside it, the whole backup that they follow. It lets go of b.copying.
func (b *backups) begin(stem string) (err error) {
	b.closeChanges()
	if b.changes, err = os.OpenFile(stem+changesSuffix, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		b.copying.Unlock()
		return err
	}
	go func() {
		defer b.copying.Unlock()
		if err := writeBackup(b.ctx, stem+wholeSuffix, b.each); err == nil {
			b.prune()
		} else if b.ctx.Err() == nil {
			b.Log.Warn("a backup could not be made, so the earlier ones are kept", "error", err)
		}
	}()
	return nil
}

// prune deletes what is older than the second latest whole backup.
func (b *backups) prune() {
	wholes := 0
	for _, path := range slices.Backward(b.backupFiles()) {
		if wholes == 2 {
			_ = os.Remove(path) // If it stays, it goes the next time.
		} else if filepath.Ext(path) == wholeSuffix {
			wholes++
			if info, err := os.Stat(path); err == nil && wholes == 1 {
				b.wholeSize.Store(info.Size())
			}
		}
	}
}

func (b *backups) closeChanges() {
	if b.changes != nil {
		_ = b.changes.Close()
	}
	b.changes, b.written = nil, 0
}

func (b *backups) stop() {
	b.cancel()
	b.copying.Lock()
	defer b.copying.Unlock()
	b.closeChanges()
}

// backupFiles returns the paths of the folder's own backups, the oldest first: each is named for
// the revision at which it was begun.
func (f Folder) backupFiles() []string { return f.files(backupsName, `^\d+\.(backup|changes)$`) }

// checkBackups returns the latest revision in the backups, and those of them that are damaged.
func (f Folder) checkBackups() (latest uint64, damaged []string) {
	for _, path := range f.backupFiles() {
		skipped, err := scanFile(path, parseRecord, func(e Entry) error {
			latest = max(latest, e.Revision)
			return nil
		})
		if skipped > 0 || err != nil {
			damaged = append(damaged, path)
		}
	}
	return latest, damaged
}
