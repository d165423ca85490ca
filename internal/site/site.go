// Package site serves the game and exports it as static files. Both give out
// the same files under the same names, so the page cannot tell which it has:
//
//	index.html, help.html, ...   each language's pages, embedded from dist
//	sw.js                        the service worker, which keeps a copy for use offline
//	live.json                    where the live server is, if there is one
//	assets/                      scripts, styles and WebAssembly, named by content; also as .br
//	tables/                      embedded data, and any large tables on disk
//
// tools/site builds dist.
package site

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"

	"example.com/morris/internal/site/cache"
)

//go:generate go run example.com/morris/tools/site

//go:embed all:dist
var dist embed.FS

// Puzzles returns the page's puzzle file.
func Puzzles() ([]byte, error) { return dist.ReadFile("dist/puzzles.txt") }

const indexPage = "index.html"

// A Site is the game's files. It serves them as an [http.Handler].
type Site struct {
	http.Handler

	embedded map[string]func() (*file, error) // by path; each is read when first wanted
	tables   tableFolder

	checkTable func(name string) error // [tableFolder.checkTable], unless a test has made-up tables
}

// New returns the site, with the large tables in the folder tables. That may be
// missing or empty, and tables that are solved later are found.
func New(tables string) (*Site, error) {
	s, err := newSite(dist, tables, cache.UserDir())
	if err != nil {
		return nil, err
	}
	return s, s.embedData()
}

// newSite returns a site that has the page, but not yet the embedded tables.
func newSite(dist fs.FS, tables string, gzipCache cache.Dir) (*Site, error) {
	s := &Site{embedded: map[string]func() (*file, error){}, tables: tableFolder(tables), checkTable: tableFolder(tables).checkTable}
	if info, err := os.Stat(tables); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("the tables folder %s is a file", tables)
	}
	if err := s.embed(dist, "dist", "."); err != nil {
		return nil, err
	}
	if s.embedded[indexPage] == nil {
		return nil, errors.New("this binary was built without the page: run go generate ./internal/site")
	}
	s.addFromBrotli(gzipCache)
	s.setLiveAddress("")
	s.Handler = compressing(s.serve)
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

// add adds a file that is read, and checked, when it is first wanted. A damaged one is never given out.
func (s *Site) add(name string, read func() ([]byte, error)) {
	s.embedded[name] = sync.OnceValues(func() (*file, error) {
		content, err := read()
		if err != nil {
			return nil, err
		}
		if err := checkData(name, content); err != nil {
			return nil, damagedProgram(name, err)
		}
		return &file{content, fmt.Sprintf("%.8x", sha256.Sum256(content))}, nil
	})
}

// A file is an embedded file, ready to send.
type file struct {
	content []byte
	hash    string
}

const binaryType = "application/octet-stream"

// contentTypes replaces the mime package, which asks the system: some Windows
// machines call a script text/plain, and a browser would refuse to run it.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".gz":          "application/gzip",
	".html":        "text/html; charset=utf-8",
	".jpg":         "image/jpeg",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".webp":        "image/webp",
	".xml":         "application/xml",
}

func typeOf(name string) string { return cmp.Or(contentTypes[path.Ext(name)], binaryType) }

// isText reports whether a content type is worth compressing.
func isText(contentType string) bool {
	return strings.HasPrefix(contentType, "text/") || strings.HasSuffix(contentType, "json") || strings.HasSuffix(contentType, "xml")
}
