package store

import (
	"bytes"
	"context"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABackupOfAnOpenStoreIsRestoredWhole(t *testing.T) {
	for name, empty := range backends {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := empty(t)
			s, _ := open(t, p)
			m, random, path := model{"gate": "open"}, rand.New(rand.NewPCG(1, 2)), filepath.Join(t.TempDir(), "games")
			must(t, overwrite(t.Context(), s, "gate", []byte("open")))
			m.churn(t, s, random, "game.", 40)
			backup, err := WriteBackup(t.Context(), p, path)
			must(t, err)
			maps.Clone(m).churn(t, s, random, "game.", 60)

			// A restore that is cut short leaves the gate closed, and can be run again.
			ctx, interrupt := context.WithCancel(t.Context())
			if err := backup.Restore(ctx, interrupted{s, interrupt}, "gate", []byte("closed"), func() {}); err == nil || contents(t, s)["gate"] != "closed" {
				t.Errorf("an interrupted restore gives %v, and leaves the gate %s", err, contents(t, s)["gate"])
			}
			must(t, backup.Restore(t.Context(), s, "gate", []byte("closed"), func() {}))
			m.check(t, s)
		})
	}
}

// An interrupted store is stopped once it is looked through.
type interrupted struct {
	Store
	interrupt func()
}

func (s interrupted) Each(ctx context.Context, visit func(Entry) error) error {
	defer s.interrupt()
	return s.Store.Each(ctx, visit)
}

func TestOnlyAWholeBackupIsOpenedAndOnlyABackupIsReplaced(t *testing.T) {
	t.Parallel()
	_, _, stopped := usedFolder(t)
	f, _ := folderAt(stopped.laidOut(t))
	path := filepath.Join(t.TempDir(), "games")
	for range 2 {
		_, err := WriteBackup(t.Context(), f, path)
		must(t, err)
	}
	whole, err := os.ReadFile(path)
	must(t, err)
	for h := range (files{"games": whole}).harms {
		if _, err := OpenBackup(filepath.Join(h.laidOut(t), h.name)); err == nil {
			t.Errorf("%s: it is opened", h)
		}
	}
	for _, own := range f.backupFiles() {
		if _, err := OpenBackup(own); (err == nil) != (filepath.Ext(own) == wholeSuffix) {
			t.Errorf("%s gives %v", own, err)
		}
	}
	if _, err := WriteBackup(t.Context(), f, f.path(databaseName)); err == nil || !strings.Contains(err.Error(), "is not a backup") {
		t.Errorf("a backup in place of the database gives %v", err)
	}
}

func FuzzScan(f *testing.F) {
	f.Add(appendRecord(appendRecord([]byte("noise"), Entry{"key", []byte("value"), 1}), summary{}.entry()))
	f.Add([]byte("\x1e\x00\x00\x80" + strings.Repeat("\x00", 26)))
	f.Fuzz(func(t *testing.T, data []byte) {
		read := 0
		skipped, _ := scan(bytes.NewReader(data), parseRecord, func(e Entry) error {
			record := appendRecord(nil, e)
			if read += len(record); !bytes.Contains(data, record) {
				t.Fatalf("%+v is not there", e)
			}
			return nil
		})
		if _, size := messageParser("1")(data); read+skipped > len(data) || size > len(data) {
			t.Fatalf("of %d bytes, %d are read and %d skipped, or %d read as a message", len(data), read, skipped, size)
		}
	})
}

func TestAScanFindsRecordsAcrossItsWindows(t *testing.T) {
	var data []byte
	const records = 200
	for i := range records {
		data = appendRecord(append(data, '.'), Entry{"key", make([]byte, 30_000+i), 1})
	}
	found := 0
	skipped, err := scan(bytes.NewReader(data), parseRecord, func(Entry) error {
		found++
		return nil
	})
	if found != records || skipped != records || err != nil {
		t.Errorf("found %d, and skipped %d bytes (%v)", found, skipped, err)
	}
}
