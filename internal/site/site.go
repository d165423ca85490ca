// Package site serves the game and exports it as static files. Both give out
// the same files under the same names, so the page cannot tell which it has:
//
//	index.html, help.html, ...   the pages, embedded from dist
//	sw.js                        the service worker, which keeps a copy for use offline
//	assets/                      scripts, styles and WebAssembly, named by content
//	tables/                      embedded data, and any large tables on disk
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:generate go run example.com/morris/tools/site

//go:embed all:dist
var dist embed.FS

const indexPage = "index.html"

// A Site is the game's files. It is an [net/http.Handler].
type Site struct {
	embedded map[string]func() (*file, error) // by path; each is read when first wanted
	tables   tableFolder
}

// New returns the site, with the large tables in the folder tables. That may be
// missing or empty, and tables that are solved later are found.
func New(tables string) (*Site, error) { return newSite(dist, tables) }

func newSite(dist fs.FS, tables string) (*Site, error) {
	s := &Site{embedded: map[string]func() (*file, error){}, tables: tableFolder(tables)}
	if err := errors.Join(s.embed(dist, "dist", "."), s.embedData(), s.tables.check()); err != nil {
		return nil, err
	}
	if s.embedded[indexPage] == nil {
		return nil, errors.New("this binary was built without the page: run go generate ./internal/site")
	}
	return s, nil
}

// embed adds the files under from, except hidden ones, to the site's folder to.
func (s *Site) embed(files fs.FS, from, to string) error {
	return fs.WalkDir(files, from, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			s.add(path.Join(to, strings.TrimPrefix(name, from+"/")), func() ([]byte, error) { return fs.ReadFile(files, name) })
		}
		return err
	})
}

func (s *Site) add(name string, read func() ([]byte, error)) {
	s.embedded[name] = sync.OnceValues(func() (*file, error) {
		content, err := read()
		if err != nil {
			return nil, err
		}
		return newFile(name, content)
	})
}

// A file is an embedded file, ready to send.
type file struct {
	content     []byte
	gzipped     []byte // nil for a type that is compressed already
	contentType string
	hash        string
}

func newFile(name string, content []byte) (*file, error) {
	contentType, isText := typeOf(name)
	f := &file{content: content, contentType: contentType, hash: fmt.Sprintf("%.8x", sha256.Sum256(content))}
	if !isText {
		return f, nil
	}
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	_, err := w.Write(content)
	err = errors.Join(err, w.Close())
	f.gzipped = gzipped.Bytes()
	return f, err
}

const binaryType = "application/octet-stream"

// typeOf does not ask the mime package, which asks the system: some Windows
// machines call a script text/plain, and a browser would refuse to run it.
func typeOf(name string) (contentType string, isText bool) {
	switch extension := strings.TrimPrefix(path.Ext(name), "."); extension {
	case "html", "css":
		return "text/" + extension + "; charset=utf-8", true
	case "js":
		return "text/javascript; charset=utf-8", true
	case "txt":
		return "text/plain; charset=utf-8", true
	case "json":
		return "application/json", true
	case "webmanifest":
		return "application/manifest+json", true
	case "svg":
		return "image/svg+xml", true
	case "png", "webp":
		return "image/" + extension, false
	case "gz":
		return "application/gzip", false
	default:
		return binaryType, false
	}
}
