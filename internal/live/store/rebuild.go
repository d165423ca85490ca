package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/morris/internal/disk"
)

const damagedName = "damaged"

// rebuild makes a new database, from the latest whole record of each key that the old one's
// bytes and the backups hold. With neither, it takes what the old JetStream folder holds.
func (f Folder) rebuild(ctx context.Context, cause error) error {
	path := f.path(databaseName)
	old := slices.DeleteFunc([]string{path + "-wal", path}, func(path string) bool {
		_, err := os.Stat(path)
		return errors.Is(err, fs.ErrNotExist)
	})
	backups := f.backupFiles()
	backedUp, backupsErr := latestSummary(backups)
	last, oldErr := latestSummary(old)
	if err := errors.Join(backupsErr, oldErr); err != nil {
		return err
	}
	// A commit is backed up before it is answered. So if just one is not, a kill may have left only
	// part of it, and that is no loss.
	want := last
	if last.latest <= backedUp.latest || last.After == backedUp.latest && last.After != 0 {
		want = backedUp
	}
	sources, blocks := slices.Concat(backups, old), f.jetStreamBlocks()
	each := func(visit func(Entry) error) error { return eachRecord(sources, visit) }
	if len(sources) == 0 {
		each = func(visit func(Entry) error) error { return f.eachInJetStream(blocks, visit) }
	}
	defer os.Remove(path + disk.Unfinished)
	got, all, err := build(ctx, path+disk.Unfinished, each, want.latest)
	if err == nil {
		// Without this check, a failing disk would gain one more damaged file at each try.
		_, err = verify(ctx, path+disk.Unfinished)
	}
	if err != nil {
		return err
	}
	// The index of the write-ahead log is no source: SQLite can leave stray memory in it.
	_ = os.Remove(path + "-shm")
	kept, err := f.moveToDamaged(old)
	if err == nil {
		err = os.Rename(path+disk.Unfinished, path)
	}
	switch log := f.Log.With("cause", cause, "kept", kept, "entries", all.Keys); {
	case err != nil:
	case len(sources) == 0 && len(blocks) > 0:
		f.Log.Info("the live games have moved into a database, and their old folder can be deleted", "entries", all.Keys, "old", f.path(jetStreamName))
	case len(sources) == 0:
	case want.latest == 0:
		log.Error("the games' database has been mended, but how much was lost cannot be told")
	case got.Keys < want.Keys:
		log.Error("the games' database has been mended, but some games or lists of games are lost", "lost", want.Keys-got.Keys)
	case !got.agrees(want):
		log.Error("the games' database has been mended, but some games or lists of games have lost their last changes")
	case max(all.latest, last.latest) > want.latest && !all.agrees(last):
		log.Warn("the games' database has been mended, and every entry was recovered up to its last whole commit")
	default:
		log.Warn("the games' database has been mended, and every entry was recovered")
	}
	return err
}

func eachRecord(paths []string, visit func(Entry) error) error {
	for _, path := range paths {
		if _, err := scanFile(path, parseRecord, visit); err != nil {
			return err
		}
	}
	return nil
}

func latestSummary(paths []string) (sum summary, err error) {
	err = eachRecord(paths, func(e Entry) (err error) {
		if e.Key == summaryKey && e.Revision > sum.latest {
			sum, err = decodeSummary(e)
		}
		return err
	})
	return sum, err
}

// build writes a database of the latest entry of each key. It returns its summary as of a revision,
// and in the end.
func build(ctx context.Context, path string, each func(visit func(Entry) error) error, revision uint64) (asOf, all summary, err error) {
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return asOf, all, err
	}
	db, err := openDatabase(path, "_pragma=journal_mode(off)")
	if err != nil {
		return asOf, all, err
	}
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return asOf, all, err
	}
	defer tx.Rollback() //nolint:errcheck // The file is thrown away unless it is committed.
	if _, err = tx.Exec(schema); err == nil && revision > 0 {
		asOf, err = copyEntries(tx, each, 0, revision)
	}
	if err == nil {
		all, err = copyEntries(tx, each, revision, math.MaxUint64)
	}
	if err == nil {
		e := all.entry()
		_, err = tx.Exec(putLatest, e.Key, int64(e.Revision), appendRecord(nil, e))
	}
	if err == nil {
		err = tx.Commit()
	}
	return asOf, all, err
}

const putLatest = "INSERT INTO entries VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET revision = ?2, record = ?3 WHERE revision < ?2"

// copyEntries copies the entries after one revision and up to another, and returns the summary of all so far.
func copyEntries(tx *sql.Tx, each func(visit func(Entry) error) error, after, upTo uint64) (summary, error) {
	sum := summary{latest: after}
	put, err := tx.Prepare(putLatest)
	if err != nil {
		return sum, err
	}
	defer put.Close()
	err = each(func(e Entry) error {
		if e.Key == summaryKey || e.Revision <= after || e.Revision > upTo {
			return nil
		}
		record := []byte{} // for a key that is deleted
		if sum.latest = max(sum.latest, e.Revision); len(e.Value) > 0 {
			record = appendRecord(nil, e)
		}
		_, err := put.Exec(e.Key, int64(e.Revision), record)
		return err
	})
	if err == nil {
		_, err = tx.Exec("DELETE FROM entries WHERE length(record) = 0")
	}
	if err == nil {
		err = tx.QueryRow("SELECT count(*), coalesce(sum(revision), 0) FROM entries").Scan(&sum.Keys, &sum.Sum)
	}
	return sum, err
}

// setAside takes damaged backups out of use. A new one is made from the database at its first change.
func (f Folder) setAside(backups []string) {
	if kept, err := f.moveToDamaged(backups); err != nil {
		f.Log.Warn("a backup is damaged, and cannot be set aside", "files", backups, "error", err)
	} else if len(backups) > 0 {
		f.Log.Warn("a backup is damaged, and is replaced", "files", backups, "kept", kept)
	}
}

// moveToDamaged keeps files in a new folder, which it returns.
func (f Folder) moveToDamaged(paths []string) (dir string, err error) {
	if len(paths) == 0 {
		return "", nil
	}
	if err = os.MkdirAll(f.path(damagedName), 0o700); err == nil {
		dir, err = os.MkdirTemp(f.path(damagedName), time.Now().UTC().Format("2006-01-02T150405-"))
	}
	for _, path := range paths {
		if err == nil {
			err = os.Rename(path, filepath.Join(dir, filepath.Base(path)))
		}
	}
	return dir, err
}
