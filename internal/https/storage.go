package https

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/caddyserver/certmagic"

	"example.com/morris/internal/disk"
)

// A storage holds CertMagic's files in memory, and copies them to one file with a checksum.
//
// With CertMagic's own, one damaged file stops it for good, and on a full disk it
// neither gets nor renews a certificate. With this one, damage costs one new order,
// and a full disk only delays the copy.
type storage struct {
	path string
	log  *slog.Logger

	mu    sync.Mutex
	files map[string][]byte
	locks map[string]chan struct{}

	// Under a lock of their own, since a handshake may read the files and must not wait for the disk.
	saving          sync.Mutex
	unsaved         []byte
	failing, closed bool
}

// savedFiles is the form on disk, as JSON inside gzip, which has the checksum.
type savedFiles struct {
	Version int               `json:"version"`
	Files   map[string][]byte `json:"files"`
}

const (
	savedVersion = 1
	maxSaved     = 1 << 20 // An account and a certificate take 10 KB.
)

// openStorage reads what was saved. If it cannot, it says so and starts empty.
func openStorage(path string, log *slog.Logger) *storage {
	s := &storage{path: path, log: log, files: map[string][]byte{}, locks: map[string]chan struct{}{}}
	file, err := os.Open(path)
	if err == nil {
		var files map[string][]byte
		files, err = decodeFiles(file)
		file.Close()
		maps.Copy(s.files, files)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		if aside := path + ".damaged"; os.Rename(path, aside) == nil {
			path = aside
		}
		log.Warn("the saved certificate cannot be read, so a new one will be ordered", "file", path, "error", err)
	}
	return s
}

func decodeFiles(r io.Reader) (map[string][]byte, error) {
	inflated, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(inflated, maxSaved))
	if err != nil {
		return nil, err
	}
	var saved savedFiles
	if err := json.Unmarshal(text, &saved); err != nil {
		return nil, err
	}
	if saved.Version != savedVersion {
		return nil, fmt.Errorf("it has version %d, and this Morris reads version %d", saved.Version, savedVersion)
	}
	return saved.Files, nil
}

func encodeFiles(files map[string][]byte) []byte {
	var content bytes.Buffer
	w := gzip.NewWriter(&content)
	_ = json.NewEncoder(w).Encode(savedFiles{savedVersion, files}) // Neither fails in memory.
	w.Close()
	return content.Bytes()
}

// save copies the files, as they are now, to the disk. If that fails, flush tries again.
func (s *storage) save() {
	s.saving.Lock()
	s.mu.Lock()
	s.unsaved = encodeFiles(s.files)
	s.mu.Unlock()
	s.saving.Unlock()
	s.flush()
}

func (s *storage) flush() {
	s.saving.Lock()
	defer s.saving.Unlock()
	if s.unsaved == nil || s.closed {
		return
	}
	err := writePrivate(s.path, s.unsaved)
	switch {
	case err != nil && !s.failing:
		s.log.Error("the certificate cannot be saved yet; it is served from memory, and a restart would order another", "error", err)
	case err == nil && s.failing:
		s.log.Info("the certificate is saved")
	}
	if s.failing = err != nil; !s.failing {
		s.unsaved = nil
	}
}

// close tries once more. After it an order that is still under way writes nothing.
func (s *storage) close() {
	s.flush()
	s.saving.Lock()
	defer s.saving.Unlock()
	s.closed = true
}

// writePrivate closes the folder to other users too, since the file has private keys.
func writePrivate(path string, content []byte) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	if err := os.Chmod(folder, 0o700); err != nil {
		return err
	}
	return disk.WritePrivate(path, func(file io.Writer) error {
		_, err := file.Write(content)
		return err
	})
}

// The methods below are those of [certmagic.Storage], whose keys are paths.

func (s *storage) Store(_ context.Context, key string, value []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files[key] = slices.Clone(value)
	return nil
}

func (s *storage) Load(_ context.Context, key string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	value, ok := s.files[key]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(value), nil
}

func (s *storage) Delete(_ context.Context, key string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.files, func(file string, _ []byte) bool { return file == key || strings.HasPrefix(file, key+"/") })
	return nil
}

func (s *storage) Exists(ctx context.Context, key string) bool {
	_, err := s.Stat(ctx, key)
	return err == nil
}

func (s *storage) Stat(ctx context.Context, key string) (certmagic.KeyInfo, error) {
	if value, err := s.Load(ctx, key); err == nil {
		return certmagic.KeyInfo{Key: key, Size: int64(len(value)), IsTerminal: true}, nil
	}
	_, err := s.List(ctx, key, false)
	return certmagic.KeyInfo{Key: key}, err
}

func (s *storage) List(_ context.Context, folder string, recursive bool) ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := map[string]bool{}
	for file := range s.files {
		for key := file; strings.HasPrefix(key, folder+"/") && key != path.Dir(key); key = path.Dir(key) {
			if recursive || path.Dir(key) == folder {
				found[key] = true
			}
		}
	}
	if len(found) == 0 {
		return nil, fs.ErrNotExist
	}
	return slices.Sorted(maps.Keys(found)), nil
}

func (s *storage) Lock(ctx context.Context, name string) error {
	select {
	case s.lock(name) <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *storage) Unlock(_ context.Context, name string) error {
	<-s.lock(name)
	return nil
}

func (s *storage) lock(name string) chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.locks[name] == nil {
		s.locks[name] = make(chan struct{}, 1)
	}
	return s.locks[name]
}
