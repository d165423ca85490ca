package store

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"os"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/disk"
)

// A Backup is a file of records, which ends in their summary. It has been checked, and is whole.
type Backup struct {
	path   string
	latest map[string]uint64 // each key's revision
}

// WriteBackup copies every entry of a backend to a file. It replaces no file but a backup.
func WriteBackup(ctx context.Context, from Backend, path string) (*Backup, error) {
	if file, err := os.Open(path); err == nil {
		start, err := io.ReadAll(io.LimitReader(file, int64(len(recordMark))))
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		} else if len(start) > 0 && string(start) != recordMark {
			return nil, fmt.Errorf("%s is there already, and is not a backup", path)
		}
	}
	if err := writeBackup(ctx, path, from.Each); err != nil {
		return nil, err
	}
	return OpenBackup(path)
}

func writeBackup(ctx context.Context, path string, each func(context.Context, func(Entry) error) error) error {
	return disk.WritePrivate(path, func(file io.Writer) error {
		var sum summary
		buffer := bufio.NewWriter(file)
		write := func(e Entry) error {
			_, err := buffer.Write(appendRecord(buffer.AvailableBuffer(), e))
			return err
		}
		err := each(ctx, func(e Entry) error {
			sum.replace(0, e.Revision)
			return write(e)
		})
		if err != nil {
			return err
		}
		return errors.Join(write(sum.entry()), buffer.Flush())
	})
}

// OpenBackup reads a backup through, and refuses it unless it is whole.
func OpenBackup(path string) (*Backup, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content := bufio.NewReader(file)
	if start, _ := content.Peek(len(recordMark)); string(start) != recordMark {
		return nil, fmt.Errorf("%s is not a backup of live games", path)
	}
	b, summaries, ended := &Backup{path, map[string]uint64{}}, 0, false
	skipped, err := scan(content, parseRecord, func(e Entry) (err error) {
		if ended = e.Key == summaryKey; ended {
			summaries++
			_, err = decodeSummary(e)
		} else {
			b.latest[e.Key] = max(b.latest[e.Key], e.Revision)
		}
		return err
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	case summaries > 1 || strings.HasSuffix(path, changesSuffix):
		return nil, fmt.Errorf("%s holds only changes, and is not a whole backup", path)
	case skipped > 0 || !ended:
		return nil, fmt.Errorf("%s is damaged or cut short", path)
	}
	return b, nil
}

// Len returns the number of the backup's keys.
func (b *Backup) Len() int { return len(b.latest) }

// Keys returns the backup's keys, in no order.
func (b *Backup) Keys() iter.Seq[string] { return maps.Keys(b.latest) }

// Restore makes a store hold what the backup does, and nothing else. While it works, lockKey has
// the value locked, so that others who share the store know to wait. It calls progress for each of
// the backup's keys. If it is run again, it writes only what still differs.
func (b *Backup) Restore(ctx context.Context, to Store, lockKey string, locked []byte, progress func()) error {
	if err := overwrite(ctx, to, lockKey, locked); err != nil {
		return err
	}
	const atOnce = 1000 // so that they share commits
	var (
		writes   errgroup.Group
		unlocked []byte
	)
	writes.SetLimit(atOnce)
	err := to.Each(ctx, func(e Entry) error {
		if b.latest[e.Key] == 0 && e.Key != lockKey {
			writes.Go(func() error { return overwrite(ctx, to, e.Key, nil) })
		}
		return ctx.Err()
	})
	if err == nil {
		_, err = scanFile(b.path, parseRecord, func(e Entry) error {
			switch {
			case e.Revision != b.latest[e.Key]:
			case e.Key != lockKey:
				writes.Go(func() error { return overwrite(ctx, to, e.Key, e.Value) })
				progress()
			case !bytes.Equal(e.Value, locked):
				unlocked = e.Value
			}
			return ctx.Err()
		})
	}
	if err := errors.Join(err, writes.Wait()); err != nil {
		return err
	}
	return overwrite(ctx, to, lockKey, unlocked)
}

// overwrite gives a key a value whatever it had, or with nil deletes it.
func overwrite(ctx context.Context, s Store, key string, value []byte) error {
	for {
		old, err := s.Read(ctx, key)
		switch {
		case err != nil && !errors.Is(err, ErrMissing):
			return err
		case bytes.Equal(old.Value, value):
			return nil
		case value == nil:
			return s.Delete(ctx, key, old.Revision)
		}
		if _, err := s.Write(ctx, key, value, old.Revision); !errors.Is(err, ErrConflict) {
			return err
		}
	}
}
