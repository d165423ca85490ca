package compat

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// routes are the site's files that the docs name, or that a link sent to a friend leads to.
// Each has its media type and something that it holds.
var routes = map[string]struct{ mediaType, holds string }{
	"index.html":                     {"text/html", `http-equiv="Content-Security-Policy"`},
	"de.html":                        {"text/html", `lang="de"`},
	"help.html":                      {"text/html", `lang="en"`},
	"invitation.html":                {"text/html", `lang="en"`},
	"invitation-tr.html":             {"text/html", `lang="tr"`},
	"manifest.webmanifest":           {"application/manifest+json", `"start_url"`},
	"sw.js":                          {"text/javascript", "index.html"},
	"puzzles.txt":                    {"text/plain", "morris puzzles "},
	"licenses.txt":                   {"text/plain", "Copyright"},
	"tables/six-fly-50.mtp":          {"application/octet-stream", "MORRISTB"},
	"tables/nine-fly-50/3-3-0-0.mtb": {"application/octet-stream", "MORRISTB"},
}

// serve starts a server on the release's tables, and returns the URL that it
// prints. When the test ends, it must stop with status 0.
func serve(t *testing.T, args ...string) string {
	t.Helper()
	cmd := command(t, copyOf(t, releasedTables), append(args, "--addr", "127.0.0.1:0", "--tables", ".")...)
	if runtime.GOOS != "windows" {
		cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	}
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		if err := cmd.Wait(); runtime.GOOS != "windows" && !cmd.ProcessState.Success() {
			t.Errorf("the stopped server: %v", err)
		}
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\n$`).MatchString(line) {
		t.Fatalf("the first line is %q (%v), want the URL", line, err)
	}
	return strings.TrimSpace(line)
}

type answer struct {
	status int
	header http.Header
	body   string
}

func ask(t *testing.T, method, url string, header http.Header) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, nil)
	must(t, err)
	request.Header = header
	response, err := new(http.Transport{DisableKeepAlives: true, DisableCompression: true}).RoundTrip(request)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return answer{response.StatusCode, response.Header, string(body)}
}

func TestRoutesAreServedAndExported(t *testing.T) {
	t.Parallel()
	site, dir := serve(t, "serve"), copyOf(t, releasedTables)
	run(t, dir, "", "export", "out", "--tables", ".")
	for name, want := range routes {
		got := ask(t, http.MethodGet, site+name, http.Header{})
		if got.status != http.StatusOK || !strings.HasPrefix(got.header.Get("Content-Type"), want.mediaType) || !strings.Contains(got.body, want.holds) {
			t.Errorf("%s: status %d, %v; want %s with %q", name, got.status, got.header, want.mediaType, want.holds)
		}
		if got.header.Get("Cache-Control") != "no-cache" || got.header.Get("Content-Security-Policy") == "" {
			t.Errorf("%s: want no-cache and a policy in %v", name, got.header)
		}
		if read(t, dir, "out", name) != got.body {
			t.Errorf("%s: the export differs from what is served", name)
		}
		if head := ask(t, http.MethodHead, site+name, http.Header{}); head.status != http.StatusOK {
			t.Errorf("HEAD %s: status %d", name, head.status)
		}
	}

	// Hosts are told to cache this folder for good, so its name is a promise.
	assets, err := os.ReadDir(filepath.Join(dir, "out", "assets"))
	if len(assets) == 0 {
		t.Fatalf("the export has no assets (%v)", err)
	}
	if got := ask(t, http.MethodGet, site+"assets/"+assets[0].Name(), http.Header{}); !strings.Contains(got.header.Get("Cache-Control"), "immutable") {
		t.Errorf("%s: status %d, %v; want it cached for good", assets[0].Name(), got.status, got.header)
	}
}

func TestServerKeepsItsAnswers(t *testing.T) {
	t.Parallel()
	const name = "nine-fly-50/3-3-0-0.mtb"
	site, table := serve(t), read(t, releasedTables, name) // serve is the default command
	for _, c := range []struct {
		path, ranges string
		status       int
		body         string // any, if empty
	}{
		{"", "", http.StatusOK, ask(t, http.MethodGet, site+"index.html", http.Header{}).body},
		{"tables/" + name, "", http.StatusOK, table},
		{"tables/" + name, "bytes=100-199", http.StatusPartialContent, table[100:200]},
		{"tables/nine-fly-50/0-0-9-9.mtb", "", http.StatusNotFound, ""},
		{"no-such-page", "", http.StatusNotFound, ""},
	} {
		header := http.Header{}
		if c.ranges != "" {
			header.Set("Range", c.ranges)
		}
		if got := ask(t, http.MethodGet, site+c.path, header); got.status != c.status || c.body != "" && got.body != c.body {
			t.Errorf("/%s %s: status %d with %d bytes, want %d with %d", c.path, c.ranges, got.status, len(got.body), c.status, len(c.body))
		}
	}

	// A browser knows an installed game by these.
	manifest := jsonLines(t, strings.ReplaceAll(ask(t, http.MethodGet, site+"manifest.webmanifest", http.Header{}).body, "\n", ""))
	for _, difference := range differences("manifest", jsonLines(t, `{"start_url":"./","scope":"./"}`), manifest, sameValue) {
		t.Error(difference)
	}
}

// An export knows an earlier one by its index.html. The fixture is the release's.
func TestExportUpdatesAReleasedExport(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "exported-index.txt") {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "out", "index.html"), read(t, path))
		write(t, filepath.Join(dir, "out", "sw.js"), "old")
		write(t, filepath.Join(dir, "out", "assets", "old.js"), "old")
		run(t, dir, "", "export", "out")
		if read(t, dir, "out", "sw.js") == "old" || read(t, dir, "out", "assets", "old.js") != "old" {
			t.Errorf("%s: want the service worker replaced and the old script kept", path)
		}
	}
}
