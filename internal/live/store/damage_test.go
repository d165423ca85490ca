package store

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	damageSeed   = flag.Uint64("damage.seed", 1, "the seed of the stored values and their damage")
	damagePlaces = flag.Int("damage.places", 12, "at how many places each file is damaged")
)

// files are the contents of a folder, by their paths within it.
type files map[string][]byte

func filesOf(t *testing.T, dir string) files {
	t.Helper()
	all := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, file fs.DirEntry, err error) error {
		if err == nil && !file.IsDir() {
			all[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	}))
	return all
}

func (all files) laidOut(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, data := range all {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return dir
}

// asKilled returns the files of an open folder as a kill would leave them.
func asKilled(t *testing.T, f Folder, s Store) files {
	t.Helper()
	copying := &s.(*folderStore).backups.copying
	copying.Lock()
	defer copying.Unlock()
	return filesOf(t, f.Dir)
}

// usedFolder returns the files of a folder that has been opened three times, as a kill and as a
// clean stop leave them.
func usedFolder(t *testing.T) (m model, killed, stopped files) {
	t.Helper()
	f, _ := folderAt(t.TempDir())
	m, random := model{}, rand.New(rand.NewPCG(*damageSeed, 0))
	for _, keys := range []int{50, 30, 20} {
		s, stop := open(t, f)
		m.churn(t, s, random, "game.", keys)
		m.churn(t, s, random, "game.", keys/2)
		killed = asKilled(t, f, s)
		stop()
	}
	return m, killed, filesOf(t, f.Dir)
}

// damage returns a file with the nth harm done to it, and the bytes which that touches.
func damage(data []byte, n int, random *rand.Rand) (_ []byte, from, to int) {
	data = bytes.Clone(data)
	// Two in three fall on a header, where a little damage does the most harm.
	const page = 4096
	from = []int{random.IntN(len(data)), random.IntN(100), random.IntN(len(data))/page*page + random.IntN(12)}[n%3] % len(data)
	to = min(from+512, len(data))
	switch n % 4 {
	case 0:
		data[from] ^= 1 << random.IntN(8)
		return data, from, from + 1
	case 1:
		clear(data[from:to])
	case 2:
		for i := from; i < to; i++ {
			data[i] = byte(random.Uint32())
		}
	default:
		return data[:from], from, len(data)
	}
	return data, from, to
}

// A harm is a folder with one file damaged.
type harm struct {
	files
	name     string
	from, to int
}

func (h harm) String() string { return fmt.Sprintf("%s %d to %d", filepath.Base(h.name), h.from, h.to) }

// harms yields many kinds and places of damage to each file.
func (all files) harms(yield func(harm) bool) {
	for name, data := range all {
		for n := range min(*damagePlaces, len(data)) {
			h := harm{files: maps.Clone(all), name: name}
			h.files[name], h.from, h.to = damage(data, n, rand.New(rand.NewPCG(*damageSeed, uint64(len(name)<<20+n))))
			if !yield(h) {
				return
			}
		}
	}
}

// goesOn checks that what is written after damage outlasts a kill, and that the damage is not met again.
func goesOn(t *testing.T, f Folder, s Store, m model) {
	t.Helper()
	m = maps.Clone(m)
	m.churn(t, s, rand.New(rand.NewPCG(3, 4)), "later.", 20)
	again, log := folderAt(asKilled(t, f, s).laidOut(t))
	s, stop := open(t, again)
	m.check(t, s)
	if stop(); log.Len() > 0 {
		t.Errorf("the next start logs %s", log)
	}
}

// wantKept checks that anything which is logged is a warning at least, and that the damaged file was then kept.
func wantKept(t *testing.T, f Folder, log string, name string, data []byte) {
	t.Helper()
	kept, _ := filepath.Glob(f.path(damagedName, "*", filepath.Base(name)))
	if log == "" && len(kept) == 0 {
		return
	}
	if len(kept) != 1 || !strings.Contains(log, "level=WARN") && !strings.Contains(log, "level=ERROR") {
		t.Fatalf("%v are kept, and the log is %s", kept, log)
	}
	if got, _ := os.ReadFile(kept[0]); !bytes.Equal(got, data) {
		t.Error("the kept file is not the damaged one")
	}
}

func TestDamageToAnyOneFileLosesNothing(t *testing.T) {
	t.Parallel()
	m, killed, stopped := usedFolder(t)
	for _, all := range []files{killed, stopped} {
		mended := 0
		for h := range all.harms {
			t.Run(h.String(), func(t *testing.T) {
				f, log := folderAt(h.laidOut(t))
				s, _ := open(t, f)
				said := log.String()
				m.check(t, s)
				wantKept(t, f, said, h.name, h.files[h.name])
				if mended += strings.Count(said, "every entry was recovered"); strings.Contains(said, "level=ERROR") {
					t.Errorf("nothing is lost, but the log is %s", said)
				}
				goesOn(t, f, s, m)
			})
		}
		if mended == 0 {
			t.Error("no damage needed mending")
		}
	}
}

// touched reports whether any copy of a value lies within some bytes of a file.
func touched(data []byte, key, value string, from, to int) bool {
	const frame = 100 // a record's header, or the 93 bytes of lengths, prefix and headers that begin a message
	return bytes.Contains(data[max(from-len(value)-len(key)-frame, 0):min(to+len(value)+len(key)+frame, len(data))], []byte(value))
}

// wantOnlyTouched checks that a store differs from its model only where a file was damaged, and that any such loss is logged.
func (m model) wantOnlyTouched(t *testing.T, got model, log string, data []byte, from, to int) {
	t.Helper()
	for key, value := range m {
		if got[key] != value && !touched(data, key, value, from, to) {
			t.Errorf("%s is harmed, though the damage is elsewhere", key)
		} else if got[key] != value && !strings.Contains(log, "level=ERROR") {
			t.Errorf("%s is harmed, and the log is %q", key, log)
		}
	}
}

func TestWithNoBackupDamageHarmsOnlyWhatItTouches(t *testing.T) {
	t.Parallel()
	m, _, stopped := usedFolder(t)
	for h := range (files{databaseName: stopped[databaseName]}).harms {
		t.Run(h.String(), func(t *testing.T) {
			f, log := folderAt(h.laidOut(t))
			s, _ := open(t, f)
			said, got := log.String(), contents(t, s)
			m.wantOnlyTouched(t, got, said, stopped[h.name], h.from, h.to)
			if lost := len(m) - len(got); lost > 0 && !strings.Contains(said, fmt.Sprintf("lost=%d\n", lost)) && !strings.Contains(said, "cannot be told") {
				t.Errorf("%d are lost, and the log is %s", lost, said)
			}
			wantKept(t, f, said, h.name, h.files[h.name])
			goesOn(t, f, s, got)
		})
	}
}

func TestDamageUnderAnOpenStoreFailsItUntilItIsMended(t *testing.T) {
	t.Parallel()
	m, _, stopped := usedFolder(t)
	for name, spoil := range map[string]func(path string) error{
		"deleted": os.Remove,
		"zeroed":  func(path string) error { return os.WriteFile(path, make([]byte, len(stopped[databaseName])), 0o600) },
	} {
		f, log := folderAt(stopped.laidOut(t))
		s, stop := open(t, f)
		must(t, spoil(f.path(databaseName)))
		_ = s.Each(t.Context(), func(Entry) error { return nil })
		if _, err := s.Write(t.Context(), "new", []byte("value"), 0); err == nil || errors.Is(err, ErrConflict) {
			t.Errorf("%s: a write gives %v", name, err)
		}
		stop()
		s, _ = open(t, f)
		if m.check(t, s); !strings.Contains(log.String(), "every entry was recovered") {
			t.Errorf("%s: the log is %s", name, log)
		}
	}
}

func TestPartOfACommitIsNotTakenForALoss(t *testing.T) {
	t.Parallel()
	f, _ := folderAt(t.TempDir())
	s, _ := open(t, f)
	m := model{}
	m.churn(t, s, rand.New(rand.NewPCG(1, 2)), "game.", 50)
	before := asKilled(t, f, s)
	must(t, overwrite(t.Context(), s, "last", []byte("never answered")))
	const wal, frame = databaseName + "-wal", 24 + 4096
	after, torn := asKilled(t, f, s)[wal], 0
	for end := len(before[wal]); end <= len(after); end += frame {
		killed := maps.Clone(before)
		killed[wal] = bytes.Clone(after[:end])
		killed[wal][0] ^= 1
		again, log := folderAt(killed.laidOut(t))
		s, _ := open(t, again)
		got := contents(t, s)
		delete(got, "last")
		if torn += strings.Count(log.String(), "last whole commit"); !maps.Equal(got, m) || !strings.Contains(log.String(), "every entry was recovered") {
			t.Errorf("with %d of %d bytes, the log is %s", end, len(after), log)
		}
	}
	if torn == 0 {
		t.Error("no cut fell inside the commit")
	}
}

func TestOnlyTheLastTwoBackupsAreKept(t *testing.T) {
	t.Parallel()
	_, _, stopped := usedFolder(t)
	f, _ := folderAt(stopped.laidOut(t))
	var kinds []string
	for _, path := range f.backupFiles() {
		kinds = append(kinds, filepath.Ext(path))
	}
	if strings.Join(kinds, "") != ".backup.changes.backup.changes" {
		t.Errorf("after three starts there are %v", f.backupFiles())
	}
}

func TestALaterVersionIsRefusedAndLeftAsItIs(t *testing.T) {
	t.Parallel()
	f, _ := folderAt(t.TempDir())
	s, stop := open(t, f)
	_, err := s.(*folderStore).db.Exec("UPDATE entries SET revision = 9, record = ?", appendRecord(nil, Entry{summaryKey, []byte(`{"version":2}`), 9}))
	must(t, err)
	stop()
	before := filesOf(t, f.Dir)[databaseName]
	if _, err := f.Open(t.Context()); err == nil || !strings.Contains(err.Error(), "version 2") || !bytes.Equal(before, filesOf(t, f.Dir)[databaseName]) {
		t.Errorf("got %v", err)
	}
}
