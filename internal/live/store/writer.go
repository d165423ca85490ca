package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
)

// A commit costs several times what a change does, so a busy server lets changes gather: the more
// its last commit had, the longer. A quiet one never waits. These were tuned with tools/load.
const (
	delayPerChange = 3 * time.Millisecond
	maxDelay       = 14 * time.Millisecond
)

// A writer makes all changes to a database. Those that come while it commits share the next
// commit, and so one sync.
type writer struct {
	path      string
	file      os.FileInfo
	committed func(records []byte)
	keys      atomic.Uint64

	// These belong to run.
	conn                   *sql.Conn
	insert, update, remove *sql.Stmt
	summary                summary
	records                []byte

	wake    chan struct{} // holds a token while changes wait
	running sync.WaitGroup

	mu      sync.Mutex
	waiting []*change
	failure error // after which nothing more is written
}

// A change replaces the entry that has a revision. It comes back with the new one, or an error.
type change struct {
	Entry
	err  error
	done sync.WaitGroup
}

// startWriter fails unless the database can be written.
func startWriter(db database, path string, sum summary, committed func(records []byte)) (w *writer, err error) {
	_, _ = sqlite.Fdatasync(true) // It is as safe as fsync and quicker, where the system has it.
	w = &writer{path: path, summary: sum, committed: committed, wake: make(chan struct{}, 1)}
	if w.file, err = os.Stat(path); err != nil {
		return nil, err
	}
	if w.conn, err = db.Conn(context.Background()); err != nil {
		return nil, err
	}
	// With SQLite's own 2 MB, most changes to 5,000 games would have to read their page first.
	_, err = w.conn.ExecContext(context.Background(), "PRAGMA cache_size = -32000")
	for statement, text := range map[**sql.Stmt]string{
		&w.insert: "INSERT INTO entries VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
		&w.update: "UPDATE entries SET revision = ?2, record = ?3 WHERE key = ?1 AND revision = ?4",
		&w.remove: "DELETE FROM entries WHERE key = ?1 AND revision = ?4",
	} {
		if err == nil {
			*statement, err = w.conn.PrepareContext(context.Background(), text)
		}
	}
	if err == nil {
		err = w.commit(nil)
	}
	if err != nil {
		w.stop()
		return nil, err
	}
	w.running.Go(w.run)
	return w, nil
}

func (w *writer) stop() {
	close(w.wake)
	w.running.Wait()
	for _, statement := range []*sql.Stmt{w.insert, w.update, w.remove} {
		if statement != nil {
			_ = statement.Close()
		}
	}
	_ = w.conn.Close()
}

// change waits until a change is on disk. An entry with no value deletes its key.
func (w *writer) change(e Entry) (revision uint64, err error) {
	c := &change{Entry: e}
	c.done.Add(1)
	w.mu.Lock()
	if w.waiting = append(w.waiting, c); len(w.waiting) == 1 {
		w.wake <- struct{}{}
	}
	w.mu.Unlock()
	c.done.Wait()
	return c.Revision, c.err
}

func (w *writer) fail(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failure = err
}

func (w *writer) run() {
	var next time.Time
	for range w.wake {
		time.Sleep(time.Until(next))
		w.mu.Lock()
		changes, err := w.waiting, w.failure
		w.waiting = nil
		w.mu.Unlock()
		next = time.Now().Add(min(time.Duration(len(changes)-1)*delayPerChange, maxDelay))
		if err == nil {
			if err = w.commit(changes); err != nil {
				err = fmt.Errorf("writing %s: %w", w.path, err)
				w.fail(err)
			} else {
				w.committed(w.records)
			}
		}
		for _, c := range changes {
			if err != nil {
				c.err = err
			}
			c.done.Done()
		}
	}
}

// commit makes the changes that no other came before, and leaves their records in w.records.
func (w *writer) commit(changes []*change) error {
	if now, err := os.Stat(w.path); err != nil || !os.SameFile(now, w.file) {
		return errors.New("the file has been removed or replaced")
	}
	if _, err := w.conn.ExecContext(context.Background(), "BEGIN IMMEDIATE"); err != nil {
		return err
	}
	w.records = w.records[:0]
	next := w.summary
	next.After = w.summary.latest
	for _, c := range changes {
		old := c.Revision
		c.Revision = next.latest + 1
		switch err := w.apply(c.Entry, old); {
		case errors.Is(err, ErrConflict):
			c.err = err
		case err != nil:
			return err
		case c.Value == nil:
			next.replace(old, 0)
			next.latest++
		default:
			next.replace(old, c.Revision)
		}
	}
	next.latest++
	if err := w.apply(next.entry(), w.summary.latest); errors.Is(err, ErrConflict) {
		return fmt.Errorf("%w: its tally has changed", errDamaged)
	} else if err != nil {
		return err
	}
	if _, err := w.conn.ExecContext(context.Background(), "COMMIT"); err != nil {
		return err
	}
	w.summary = next
	w.keys.Store(next.Keys)
	return nil
}

// apply puts an entry in place of the one that has a revision.
func (w *writer) apply(e Entry, old uint64) error {
	statement := w.update
	if e.Value == nil {
		statement = w.remove
	} else if old == 0 {
		statement = w.insert
	}
	records := appendRecord(w.records, e)
	result, err := statement.Exec(e.Key, int64(e.Revision), records[len(w.records):], int64(old))
	if err != nil {
		return err
	}
	if changed, _ := result.RowsAffected(); changed == 0 {
		return ErrConflict
	}
	w.records = records
	return nil
}
