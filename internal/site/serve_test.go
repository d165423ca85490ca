package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"example.com/morris/internal/site/cache"
	"example.com/morris/internal/site/head"
)

// get asks for a path, with request headers given as "Name: value".
func get(s *Site, path string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	s.ServeHTTP(w, r)
	return w
}

func TestTypesCachingAndSecurity(t *testing.T) {
	s, _ := testSite(t)
	const forever = "public, max-age=31536000, immutable"
	for _, c := range []struct{ path, contentType, caching, encoding string }{
		{"/", "text/html; charset=utf-8", "no-cache", "gzip"},
		{"/index.html?from=home", "text/html; charset=utf-8", "no-cache", "gzip"},
		{"/sw.js", "text/javascript; charset=utf-8", "no-cache", "gzip"},
		{"/manifest.webmanifest", "application/manifest+json", "no-cache", "gzip"},
		{"/assets/main-A.js", "text/javascript; charset=utf-8", forever, "gzip"},
		{"/assets/morris-B.wasm.gz", "application/gzip", forever, ""},
		{"/" + table, binaryType, "no-cache", ""},
		{"/" + volume, binaryType, "no-cache", ""},
	} {
		w := get(s, c.path, "Accept-Encoding: gzip")
		for name, want := range map[string]string{
			"Content-Type":            c.contentType,
			"Content-Encoding":        c.encoding,
			"Cache-Control":           c.caching,
			"Content-Security-Policy": head.Policy,
			"X-Content-Type-Options":  "nosniff",
		} {
			if got := w.Header().Get(name); got != want || w.Code != http.StatusOK {
				t.Errorf("%s: got status %d and %s %q, want %q", c.path, w.Code, name, got, want)
			}
		}
		again := get(s, c.path, "Accept-Encoding: gzip", "If-None-Match: "+w.Header().Get("ETag"))
		if again.Code != http.StatusNotModified {
			t.Errorf("%s: got status %d for a cached copy", c.path, again.Code)
		}
	}
}

func TestBrotliIsForThoseWhoAsk(t *testing.T) {
	s, _ := testSite(t)
	for offer, accepted := range map[string]bool{"gzip, deflate, br, zstd": true, "BR; q=0.5": true, "": false, "gzip, br;q=0": false, "brotli": false} {
		w := get(s, "/assets/morris-B.wasm.gz", "Accept-Encoding: "+offer)
		var body io.Reader = brotli.NewReader(w.Body)
		want := "br application/wasm Accept-Encoding"
		if !accepted {
			want = " application/gzip Accept-Encoding"
			var err error
			if body, err = gzip.NewReader(w.Body); err != nil {
				t.Fatalf("%q: %v", offer, err)
			}
		}
		headers := w.Header().Get("Content-Encoding") + " " + w.Header().Get("Content-Type") + " " + w.Header().Get("Vary")
		if got, err := io.ReadAll(body); string(got) != program || headers != want {
			t.Errorf("%q: got %.20q (%v) with %q, want the program with %q", offer, got, err, headers, want)
		}
	}
	if got := get(s, "/assets/later-C.js").Body.String(); got != script {
		t.Errorf("a script that is stored as Brotli is served as %.20q", got)
	}
}

func TestGzipIsMadeOnlyWhenPreparedOrAskedFor(t *testing.T) {
	dir := t.TempDir()
	s, err := newSite(testDist(), t.TempDir(), cache.Dir(dir))
	if err != nil {
		t.Fatal(err)
	}
	get(s, "/assets/morris-B.wasm.gz", "Accept-Encoding: br")
	before := len(readTree(t, dir))
	s.PrepareGzip()
	if after := len(readTree(t, dir)); before != 0 || after != 1 {
		t.Errorf("the cache has %d files and then %d, want 0 and 1", before, after)
	}
}

func TestCompressionIsForThoseWhoAsk(t *testing.T) {
	s, _ := testSite(t)
	for offer, compressed := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "br, gzip; q=0.0": false,
		"gzip, deflate, br": true, "br, GZIP;q=0.5": true,
	} {
		w := get(s, "/assets/main-A.js", "Accept-Encoding: "+offer)
		if tag := w.Header().Get("ETag"); !strings.HasPrefix(tag, "W/") {
			t.Errorf("%q: the tag %s claims the same bytes in both encodings", offer, tag)
		}
		var body io.Reader = w.Body
		if compressed {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatalf("%q: %v", offer, err)
			}
		}
		if got, err := io.ReadAll(body); string(got) != script || w.Header().Get("Vary") != "Accept-Encoding" {
			t.Errorf("%q: got %.20q (%v) with %v", offer, got, err, w.Header())
		}
	}
}

func TestRanges(t *testing.T) {
	s, _ := testSite(t)
	for _, c := range []struct{ path, bytes, want string }{
		{table, "2-4", "234"},
		{table, "8-99", "89"},
		{table, "-3", "789"},
		{"assets/main-A.js", "0-3", "play"},
	} {
		w := get(s, "/"+c.path, "Range: bytes="+c.bytes, "Accept-Encoding: gzip")
		if w.Code != http.StatusPartialContent || w.Body.String() != c.want {
			t.Errorf("%s, bytes %s: got %d %q, want 206 %q", c.path, c.bytes, w.Code, w.Body, c.want)
		}
	}
	for _, bytes := range []string{"10-", "5-2", "x", "0-99999999999999999999"} {
		if w := get(s, "/"+table, "Range: bytes="+bytes); w.Code != http.StatusRequestedRangeNotSatisfiable {
			t.Errorf("bytes %s: got %d %q, want 416", bytes, w.Code, w.Body)
		}
	}
}

func TestSeveralRangesGetTheWholeFileOnce(t *testing.T) {
	s, _ := testSite(t)
	for _, bytes := range []string{"0-1,3-4", "0-5,2-7", strings.Repeat("0-0,", 10_000) + "1-"} {
		if w := get(s, "/"+table, "Range: bytes="+bytes); w.Code != http.StatusOK || w.Body.String() != "0123456789" {
			t.Errorf("bytes %.20s: got %d %.40q", bytes, w.Code, w.Body)
		}
	}
}

func TestALinkIsFollowedOnlyToItsOwnTable(t *testing.T) {
	s, parent := testSite(t)
	writeFile(t, parent, "disk/5-3-0-0.mtb", "moved")
	writeFile(t, parent, "disk/6-3-0-0.mtb/inner", "private")
	for name, target := range map[string]string{
		"5-3-0-0.mtb": "../../disk/5-3-0-0.mtb",
		"6-3-0-0.mtb": "../../disk/6-3-0-0.mtb",
		"7-3-0-0.mtb": "../../secret.txt",
		"8-3-0-0.mtb": "8-3-0-0.mtb",
		"9-3-0-0.mtb": "nowhere/9-3-0-0.mtb",
	} {
		if err := os.Symlink(target, filepath.Join(parent, "tables/nine-fly-50", name)); err != nil {
			t.Skip(err) // Windows lets few users make links.
		}
	}
	dir := t.TempDir()
	export(t, s, dir)
	tree := readTree(t, dir)
	for stones, want := range map[string]string{"5": "moved", "6": "", "7": "", "8": "", "9": ""} {
		name := "tables/nine-fly-50/" + stones + "-3-0-0.mtb"
		w := get(s, "/"+name)
		if tree[name] != want || want == "" && w.Code != http.StatusNotFound || want != "" && w.Body.String() != want {
			t.Errorf("%s: served %d %q and exported %q, want %q", name, w.Code, w.Body, tree[name], want)
		}
	}
}

func TestNothingElseIsServed(t *testing.T) {
	s, _ := testSite(t)
	for _, path := range append([]string{
		".sources", "dist/index.html", "assets/", "assets/gone.js", "tables/", "tables/nine-fly-50/",
		"tables/nine-fly-50/4-4-0-0.mtb", "tables/nine-fly-50/5-5-0-0.mtb",
		"tables/../secret.txt", "tables/%2e%2e/secret.txt", "tables/..%5csecret.txt",
		table + "/../../notes.txt", table + "%00", table + "%0a", "/" + table,
	}, private...) {
		w := get(s, "/"+path)
		if w.Code != http.StatusNotFound || w.Header().Get("Cache-Control") != "no-cache" {
			t.Errorf("%s: got %d %q with %v, want an uncached 404", path, w.Code, w.Body, w.Header())
		}
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(http.MethodPut, "/"+table, nil))
	if w.Code != http.StatusMethodNotAllowed {
		t.Errorf("PUT: got %d, want 405", w.Code)
	}
}

func TestATableSolvedLaterIsServed(t *testing.T) {
	s, parent := testSite(t)
	const name = "tables/nine-fly-50/4-3-0-0.mtb"
	before := get(s, "/"+name).Code
	writeFile(t, parent, name, "new")
	if after := get(s, "/"+name).Body.String(); before != http.StatusNotFound || after != "new" {
		t.Errorf("got status %d and then %q", before, after)
	}
}
