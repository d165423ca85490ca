package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"example.com/morris/internal/site/head"
)

// liveFile tells the page where the live server is, if there is one. No offline copy keeps it.
const liveFile = "live.json"

// livePath is where the live server's routes are, relative to the page.
const livePath = "live/"

func (s *Site) setLiveAddress(address string) {
	s.add(liveFile, func() ([]byte, error) {
		return json.Marshal(map[string]any{"version": 1, "url": address})
	})
}

// Mount serves live games beside the site. The handler gets all requests under /live/.
func (s *Site) Mount(live http.Handler) {
	s.setLiveAddress(livePath)
	files := s.Handler
	s.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/"+livePath) {
			live.ServeHTTP(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	})
}

// plainHost is a name or an address, with nothing that could end a policy or an attribute.
var plainHost = regexp.MustCompile(`^[a-z0-9.-]+(:\d+)?$`)

// ParseAddress reads the address of a site, as its owner types it.
func ParseAddress(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	if err == nil {
		u.Host = strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	}
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || !plainHost.MatchString(u.Host) || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return nil, fmt.Errorf("bad address %q: want one like https://example.org/", address)
	}
	return u, nil
}

// UseLiveServer makes the page play live games through the Morris that is served at an address.
func (s *Site) UseLiveServer(address string) error {
	u, err := ParseAddress(address)
	if err != nil {
		return err
	}
	// The pages' policy must allow that server.
	allowed := fmt.Sprintf("%s http%s://%s ws%[2]s://%[3]s", head.Connections, strings.TrimPrefix(u.Scheme, "http"), u.Host)
	if err := s.rewritePages(func(_, page string) string { return strings.Replace(page, head.Connections, allowed, 1) }); err != nil {
		return err
	}
	s.setLiveAddress(u.JoinPath(livePath).String())
	return nil
}
