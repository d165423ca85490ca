package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/morris/internal/disk"
)

const damagedName = "damaged"

// rebuild makes a new database, from the latest whole record of each key that the old one's
// bytes and the backups hold. With neither, it takes what the previous release stored.
func (f Folder) rebuild(ctx context.Context, cause error) error {
	path := f.path(databaseName)
	old := slices.DeleteFunc([]string{path + "-wal", path}, func(path string) bool {
		_, err := os.Stat(path)
		return errors.Is(err, fs.ErrNotExist)
	})
	sources := append(f.backupFiles(), old...)
	each := func(visit func(Entry) error) (err error) {
		for _, source := range sources {
			if err == nil {
				_, err = scanFile(source, parseRecord, visit)
			}
		}
		return err
	}
	blocks := f.jetStreamBlocks()
	if len(sources) == 0 {
		each = func(visit func(Entry) error) error { return f.eachInJetStream(blocks, visit) }
	}
	defer os.Remove(path + disk.Unfinished)
	want, got, err := build(ctx, path+disk.Unfinished, each)
	if err == nil {
		// On a disk that spoils what it is given, each try would leave one more damaged file.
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
	switch log := f.Log.With("cause", cause, "kept", kept, "entries", got.Keys); {
	case err != nil:
	case len(sources) == 0 && len(blocks) > 0:
		f.Log.Info("the live games have moved into a database, and their old folder can be deleted", "entries", got.Keys, "old", f.path(jetStreamName))
	case len(sources) == 0:
	case want.latest == 0:
		log.Error("the games' database has been mended, but how much was lost cannot be told")
	case got.Keys < want.Keys:
		log.Error("the games' database has been mended, but some games or lists of games are lost", "lost", want.Keys-got.Keys)
	case !got.agrees(want):
		log.Error("the games' database has been mended, but some games or lists of games have lost their last changes")
	default:
		log.Warn("the games' database has been mended, and every entry was recovered")
	}
	return err
}

// build writes a database of the latest entry of each key. It returns the latest tally that was
// among the entries, and its own.
func build(ctx context.Context, path string, each func(visit func(Entry) error) error) (want, got tally, err error) {
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return want, got, err
	}
	db, err := openDatabase(path, "_pragma=journal_mode(off)")
	if err != nil {
		return want, got, err
	}
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return want, got, err
	}
	defer tx.Rollback() //nolint:errcheck // The file is thrown away unless it is committed.
	var put *sql.Stmt
	if _, err = tx.Exec(schema); err == nil {
		put, err = tx.Prepare("INSERT INTO entries VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET revision = ?2, record = ?3 WHERE revision < ?2")
	}
	if err != nil {
		return want, got, err
	}
	defer put.Close()
	store := func(e Entry) error {
		record := []byte{} // for a key that is deleted
		if len(e.Value) > 0 {
			record = appendRecord(nil, e)
		}
		_, err := put.Exec(e.Key, int64(e.Revision), record)
		return err
	}
	err = each(func(e Entry) (err error) {
		if got.latest = max(got.latest, e.Revision); e.Key != tallyKey {
			return store(e)
		} else if e.Revision > want.latest {
			want, err = decodeTally(e)
		}
		return err
	})
	if err == nil {
		_, err = tx.Exec("DELETE FROM entries WHERE length(record) = 0")
	}
	if err == nil {
		err = tx.QueryRow("SELECT count(*), coalesce(sum(revision), 0) FROM entries").Scan(&got.Keys, &got.Sum)
	}
	if err == nil {
		err = store(got.entry())
	}
	if err == nil {
		err = tx.Commit()
	}
	return want, got, err
}

// setAside takes damaged backups out of use. A new one is made from the database at its first change.
func (f Folder) setAside(backups []string) {
	if len(backups) > 0 {
		kept, err := f.moveToDamaged(backups)
		f.Log.Warn("a backup is damaged, and is replaced", "files", backups, "kept", kept, "error", err)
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
