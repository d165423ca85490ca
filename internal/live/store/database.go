package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	databaseName = "games.db"

	schema = "CREATE TABLE entries (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, record BLOB NOT NULL)"

	// Every commit is synced, on macOS too, and what is deleted is overwritten.
	forWriting = "_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=secure_delete(on)"

	// Such a connection leaves the database and its write-ahead log as they are, even when it closes.
	forReading = "mode=ro"
)

// A database is a SQLite file of records.
type database struct{ *sql.DB }

func openDatabase(path, options string) (database, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return database{}, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(2000)&" + options}
	db, err := sql.Open("sqlite", address.String())
	return database{db}, err
}

// markDamage marks an error of SQLite's as damage, unless its cause is passing, such as a full disk.
func markDamage(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	switch code := failure.Code(); code & 0xff {
	case sqlite3.SQLITE_IOERR:
		if code != sqlite3.SQLITE_IOERR_READ && code != sqlite3.SQLITE_IOERR_CORRUPTFS {
			return err
		}
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_INTERRUPT:
		return err
	}
	return fmt.Errorf("%w: %w", errDamaged, err)
}

const selectEntries = "SELECT key, revision, record FROM entries"

// entryOf reads a row of selectEntries, and checks its record against its other columns.
func entryOf(row interface{ Scan(...any) error }) (Entry, error) {
	var key, revision, record any // Damage can change a column's type.
	if err := row.Scan(&key, &revision, &record); errors.Is(err, sql.ErrNoRows) {
		return Entry{}, ErrMissing
	} else if err != nil {
		return Entry{}, markDamage(err)
	}
	data, _ := record.([]byte)
	if e, size := parseRecord(data); size > 0 && key == e.Key && revision == int64(e.Revision) {
		return e, nil
	}
	return Entry{}, fmt.Errorf("%w: an entry fails its checksum", errDamaged)
}

// each visits the entries as they stood at one moment, and returns their summary.
func (db database) each(ctx context.Context, visit func(Entry) error) (stored summary, _ error) {
	rows, err := db.QueryContext(ctx, selectEntries)
	if err != nil {
		return stored, markDamage(err)
	}
	defer rows.Close()
	var counted summary
	for rows.Next() {
		e, err := entryOf(rows)
		switch {
		case err != nil:
		case e.Key == summaryKey:
			stored, err = decodeSummary(e)
		default:
			counted.replace(0, e.Revision)
			err = visit(e)
		}
		if err != nil {
			return stored, err
		}
	}
	if err := rows.Err(); err != nil {
		return stored, markDamage(err)
	}
	if stored.latest == 0 || !stored.agrees(counted) {
		return stored, fmt.Errorf("%w: entries are missing or out of date", errDamaged)
	}
	return stored, nil
}

// verify reads all of a database without changing it, and returns its summary.
func verify(ctx context.Context, path string) (summary, error) {
	db, err := openDatabase(path, forReading)
	if err != nil {
		return summary{}, err
	}
	defer db.Close()
	sum, err := db.each(ctx, func(Entry) error { return nil })
	if err != nil {
		return sum, err
	}
	var sound bool
	const check = "SELECT (SELECT * FROM pragma_integrity_check LIMIT 1) = 'ok' AND EXISTS (SELECT 1 FROM sqlite_schema WHERE sql = ?)"
	if err := db.QueryRowContext(ctx, check, schema).Scan(&sound); err != nil || sound {
		return sum, markDamage(err)
	}
	return sum, fmt.Errorf("%w: it fails SQLite's integrity check", errDamaged)
}
