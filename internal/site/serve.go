package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"example.com/morris/internal/site/head"
)

// ServeHTTP sends one of the site's files. The path is never cleaned or joined
// before it has matched an embedded name or a table's name exactly.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", head.Policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	// The page asks for one range at a time. Thousands in one request would each
	// cost a seek and a header, so several are answered with the whole file.
	if strings.Contains(r.Header.Get("Range"), ",") {
		r = r.Clone(r.Context())
		r.Header.Del("Range")
	}
	name, send := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexPage), s.sendTable
	if s.embedded[name] != nil {
		send = s.sendEmbedded
	}
	switch err := send(w, r, name); {
	case errors.Is(err, fs.ErrNotExist):
		http.NotFound(w, r)
	case err != nil:
		http.Error(w, "the file cannot be read", http.StatusInternalServerError)
	}
}

func (s *Site) sendEmbedded(w http.ResponseWriter, r *http.Request, name string) error {
	f, err := s.embedded[name]()
	if err != nil {
		return err
	}
	header, content, tag := w.Header(), f.content, f.hash
	if strings.HasPrefix(name, "assets/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if f.gzipped != nil {
		header.Set("Vary", "Accept-Encoding")
		// The length set here is wrong for a part, and for a failed condition's empty answer.
		if acceptsGzip(r) && r.Header.Get("Range") == "" && r.Header.Get("If-Match") == "" {
			content, tag = f.gzipped, tag+"-gzip"
			header.Set("Content-Encoding", "gzip")
			header.Set("Content-Length", strconv.Itoa(len(content)))
		}
	}
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	return nil
}

func (s *Site) sendTable(w http.ResponseWriter, r *http.Request, name string) error {
	onDisk, info, err := s.tables.stat(name)
	if err != nil {
		return err
	}
	table, err := os.Open(onDisk)
	if err != nil {
		return err
	}
	defer table.Close()
	w.Header().Set("Content-Type", binaryType)
	w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, info.ModTime().UnixNano(), info.Size()))
	http.ServeContent(w, r, name, info.ModTime(), table)
	return nil
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
