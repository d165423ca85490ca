package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"example.com/morris/internal/site/head"
)

// compressing wraps a handler so that it gzips text for those who ask. Zstandard
// is off, since at a speed fit for each request it is no smaller.
func compressing(h http.HandlerFunc) http.Handler {
	const level = 7 // the lowest that is as small as the standard library's default
	// Only an invalid level is an error.
	wrap, _ := gzhttp.NewWrapper(gzhttp.ContentTypeFilter(isText), gzhttp.MinSize(0), gzhttp.CompressionLevel(level), gzhttp.EnableZstd(false))
	return wrap(h)
}

// serve sends one of the site's files. The path is never cleaned or joined
// before it has matched an embedded name or a table's name exactly.
func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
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
	read := s.embedded[name]
	asBrotli := s.embedded[name+".br"] != nil && acceptsBrotli(r)
	if asBrotli {
		read = s.embedded[name+".br"]
	}
	f, err := read()
	if err != nil {
		return err
	}
	header, tag := w.Header(), `"`+f.hash+`"`
	if strings.HasPrefix(name, "assets/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Set("Content-Type", typeOf(name))
	if asBrotli {
		header.Set("Content-Encoding", "br")
		header.Set("Content-Type", typeOf(strings.TrimSuffix(name, ".gz"))) // It holds what that file inflates to.
	} else if isText(typeOf(name)) {
		tag = "W/" + tag // It stands for the gzipped form too.
	}
	header.Set("ETag", tag)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(f.content))
	return nil
}

func acceptsBrotli(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, parameters, err := mime.ParseMediaType(offer); err == nil && coding == "br" {
			weight, _ := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return weight > 0 && r.Header.Get("Range") == ""
		}
	}
	return false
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
