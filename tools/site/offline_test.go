package main

import (
	"bytes"
	"testing"
)

func TestAPageIsKnownByItsSeal(t *testing.T) {
	files := map[string][]byte{
		"a.html":      withSeal("<body>one</body>"),
		"b.html":      withSeal("<body>two</body>"),
		"puzzles.txt": withSeal("<body>no page</body>"),
	}
	list := precacheEntries(files)
	for _, page := range list[:2] {
		for name, content := range files {
			if has := bytes.Contains(content, []byte(*page.Revision)); has != (name == page.URL) {
				t.Errorf("%s has the revision of %s: %v", name, page.URL, has)
			}
		}
		if page.Integrity != "" {
			t.Errorf("%s has a hash, which a host that rewrites it would break", page.URL)
		}
	}
	if list[2].Integrity == "" {
		t.Errorf("%s has no hash", list[2].URL)
	}
}
