package site

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
)

// Whatever is asked, the answer is a refusal, a public file under its own name,
// or the part of that file which the answer says it is.
func FuzzRequest(f *testing.F) {
	s, _ := testSite(f)
	public := map[string]string{}
	for _, name := range []string{"", indexPage, "sw.js", "assets/main-A.js", table, volume, last} {
		public["/"+name] = get(s, "/"+name).Body.String()
		for _, header := range []string{"Range: bytes=2-4", "Range: bytes=-3", "Range: bytes=0-1,1-2", "Range: bytes=-0", `If-Match: "x"`, "If-Range: x"} {
			f.Add("/"+name, header)
		}
	}
	for name := range s.embedded {
		public["/"+name] = get(s, "/"+name).Body.String()
	}
	for _, name := range private {
		f.Add("/"+name, "Range: bytes=0-")
		f.Add("/tables/nine-fly-50/%2e%2e%2f..%2f"+name, "")
		f.Add("/assets/%252e%252e/..%c0%af"+name, "")
	}
	f.Fuzz(func(t *testing.T, target, headers string) {
		text := fmt.Sprintf("GET %s HTTP/1.1\r\nHost: morris\r\nAccept-Encoding: gzip\r\n%s\r\n\r\n", target, headers)
		r, err := http.ReadRequest(bufio.NewReader(strings.NewReader(text)))
		if err != nil {
			return // The server refuses it before the site sees it.
		}
		w := httptest.NewRecorder()
		s.ServeHTTP(w, r)
		if length := w.Header().Get("Content-Length"); length != "" && length != strconv.Itoa(w.Body.Len()) {
			t.Fatalf("status %d promises %s bytes, and has %d", w.Code, length, w.Body.Len())
		}
		got := w.Body.String()
		want, isPublic := public["/"+strings.TrimPrefix(r.URL.Path, "/")]
		switch w.Code {
		case http.StatusOK:
			if w.Header().Get("Content-Encoding") == "gzip" {
				inflater, err := gzip.NewReader(w.Body)
				if err != nil {
					t.Fatal(err)
				}
				plain, _ := io.ReadAll(inflater)
				got = string(plain)
			}
		case http.StatusPartialContent:
			var first, last, size int
			part := w.Header().Get("Content-Range")
			if _, err := fmt.Sscanf(part, "bytes %d-%d/%d", &first, &last, &size); err != nil || size != len(want) || last >= size {
				t.Fatalf("got the part %q of %d bytes", part, len(want))
			}
			want = want[first : last+1]
		default:
			if w.Code >= http.StatusInternalServerError || strings.Contains(got, "private") {
				t.Fatalf("got %d %q", w.Code, got)
			}
			return
		}
		if !isPublic || got != want {
			t.Fatalf("got %d %q, want %q (public: %t)", w.Code, got, want, isPublic)
		}
	})
}
