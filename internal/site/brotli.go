package site

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"

	"example.com/morris/internal/site/cache"
)

// Git cannot store a compressed file as a difference from its last version, so each form of an
// asset that is committed adds its whole size to the history. Therefore dist has only NAME.br, the
// smallest form and the slowest to make, and NAME is made from it here.

// addFromBrotli adds NAME for each NAME.br. If that is a .gz file, NAME.br holds what it inflates to.
func (s *Site) addFromBrotli(gzipCache cache.Dir) {
	for _, source := range slices.Collect(maps.Keys(s.embedded)) {
		name, isBrotli := strings.CutSuffix(source, ".br")
		if !isBrotli {
			continue
		}
		read := s.embedded[source]
		s.add(name, func() ([]byte, error) {
			f, err := read()
			if err != nil {
				return nil, err
			}
			content := brotli.NewReader(bytes.NewReader(f.content))
			if path.Ext(name) != ".gz" {
				return io.ReadAll(content)
			}
			return gzipCache.Get(name, []byte(f.hash), func() ([]byte, error) { return gzipped(content) })
		})
	}
}

// gzipped takes about two seconds for a program, and gives 6% less than the standard library can.
func gzipped(content io.Reader) ([]byte, error) {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.UltraCompression) // The level is a valid one.
	_, err := io.Copy(w, content)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}

// PrepareGzip makes the .gz files, so that the first visitor who needs them does not wait.
// Browsers accept Brotli only over HTTPS, and some of them from localhost.
func (s *Site) PrepareGzip() {
	var group sync.WaitGroup
	for name, read := range s.embedded {
		if path.Ext(name) == ".gz" {
			group.Go(func() { _, _ = read() }) // A request for the file gets the error.
		}
	}
	group.Wait()
}
