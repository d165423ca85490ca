package site

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"example.com/morris/internal/site/head"
)

const (
	readTimeout   = 10 * time.Second // a request is only its headers
	writeTimeout  = 10 * time.Minute // the largest table, 100 MB, at 1.6 Mbit/s
	idleTimeout   = 2 * time.Minute
	shutdownGrace = 2 * time.Second
	maxHeader     = 64 << 10 // other programs on localhost share its cookies
)

// Serve answers requests on listener until ctx is done. Then it lets the
// answers under way finish, for a moment at most, and returns nil.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:        s,
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeader,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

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
		if acceptsGzip(r) && r.Header.Get("Range") == "" {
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
