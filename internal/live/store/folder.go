package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gofrs/flock"
)

// A Folder keeps a store in a SQLite database, with backups of its own. One process at a time can
// open it. docs/hosting.md lists its files.
//
// Every entry has a checksum. Open reads all of the database and the backups, and compares them.
// If the database is damaged, missing or behind, Open makes a new one from every whole record in
// its bytes and in the backups. So damage to any one file loses nothing. An entry is harmed only
// if all its latest copies are, and then it goes back to the latest whole one. Damage that is met
// later fails the store, and the next Open repairs it.
type Folder struct {
	Dir string
	Log *slog.Logger
}

func (f Folder) path(names ...string) string { return filepath.Join(f.Dir, filepath.Join(names...)) }

// files returns the paths, in order, of the files in a subfolder whose names match a regular
// expression. A subfolder that cannot be read has none.
func (f Folder) files(subfolder, pattern string) (paths []string) {
	entries, _ := os.ReadDir(f.path(subfolder))
	wanted := regexp.MustCompile(pattern)
	for _, entry := range entries {
		if wanted.MatchString(entry.Name()) {
			paths = append(paths, f.path(subfolder, entry.Name()))
		}
	}
	return paths
}

// Open checks the database and the backups, and repairs whichever is damaged from the other.
func (f Folder) Open(ctx context.Context) (Store, error) {
	if err := os.MkdirAll(f.path(backupsName), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(f.path("lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another Morris is using %s", f.Dir)
	}
	s, err := f.open(ctx)
	if errors.Is(err, errDamaged) || errors.Is(err, fs.ErrNotExist) {
		if err = f.rebuild(ctx, err); err == nil {
			s, err = f.open(ctx)
		}
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", f.path(databaseName), err), lock.Close())
	}
	s.lock = lock
	return s, nil
}

// Each also reads a folder that still has its games in the old JetStream form.
func (f Folder) Each(ctx context.Context, visit func(Entry) error) error {
	if _, err := os.Stat(f.path(databaseName)); errors.Is(err, fs.ErrNotExist) {
		blocks := f.jetStreamBlocks()
		if len(blocks) == 0 {
			return fmt.Errorf("%s holds no live games", f.Dir)
		}
		return f.eachInJetStream(blocks, visit)
	}
	db, err := openDatabase(f.path(databaseName), forReading)
	if err != nil {
		return err
	}
	defer db.Close()
	latest, _ := f.checkBackups()
	sum, err := db.each(ctx, visit)
	if err == nil {
		err = sum.reaches(latest)
	}
	if errors.Is(err, errDamaged) {
		return fmt.Errorf("%s: %w; start the server, which mends it", f.path(databaseName), err)
	}
	return err
}

// A folderStore is an open [Folder]. It has no other instances.
type folderStore struct {
	lock    *flock.Flock
	db      database
	byKey   *sql.Stmt
	writer  *writer
	backups *backups
}

// open opens a database that is sound, and no older than its backups.
func (f Folder) open(ctx context.Context) (_ *folderStore, err error) {
	path := f.path(databaseName)
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	sum, err := verify(ctx, path)
	if err != nil {
		return nil, err
	}
	latest, damaged := f.checkBackups()
	if err := sum.reaches(latest); err != nil {
		return nil, err
	}
	s := &folderStore{}
	if s.db, err = openDatabase(path, forWriting); err != nil {
		return nil, err
	}
	const connections = 6 // one writes, and a backup and a sweep may each hold one for long
	s.db.SetMaxOpenConns(connections)
	s.db.SetMaxIdleConns(connections)
	s.backups = newBackups(f, s.Each)
	if s.byKey, err = s.db.PrepareContext(ctx, selectEntries+" WHERE key = ?"); err == nil {
		s.writer, err = startWriter(s.db, path, sum, s.backups.add)
	}
	if err != nil {
		return nil, errors.Join(markDamage(err), s.db.Close())
	}
	f.setAside(damaged)
	return s, nil
}

func (s *folderStore) Read(_ context.Context, key string) (Entry, error) {
	return entryOf(s.byKey.QueryRow(key))
}

func (s *folderStore) Write(_ context.Context, key string, value []byte, revision uint64) (uint64, error) {
	if len(value) == 0 || recordHeader+len(key)+len(value) > maxRecord {
		return 0, fmt.Errorf("a value of %d bytes cannot be stored", len(value))
	}
	return s.writer.change(Entry{key, value, revision})
}

func (s *folderStore) Delete(_ context.Context, key string, revision uint64) error {
	if _, err := s.writer.change(Entry{key, nil, revision}); !errors.Is(err, ErrConflict) {
		return err
	}
	return nil
}

// Each reads more than anything else does, so it is what finds damage while the server runs.
func (s *folderStore) Each(ctx context.Context, visit func(Entry) error) error {
	_, err := s.db.each(ctx, visit)
	if errors.Is(err, errDamaged) {
		s.writer.fail(err)
	}
	return err
}

func (s *folderStore) Size(context.Context) (keys, bytes uint64, err error) {
	const used = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
	err = s.db.QueryRow(used).Scan(&bytes)
	return s.writer.keys.Load(), bytes, markDamage(err)
}

func (*folderStore) Listen(Listener) error { return nil }

func (*folderStore) Broadcast([]byte) {}

func (s *folderStore) Close() {
	s.writer.stop()
	s.backups.stop()
	_ = errors.Join(s.db.Close(), s.lock.Close()) // Every write is on disk already.
}
