package site

import (
	"regexp"
	"strings"
	"testing"

	"example.com/morris/internal/site/head"
)

func TestAnAddressMakesTheRealPagesNameThemselves(t *testing.T) {
	for _, address := range []string{"https://Example.org/a&b", "https://example.org:443/a&b/", "https://example.org/a&b/index.html"} {
		s, err := New(t.TempDir())
		if err == nil {
			err = s.UseAddress(address)
		}
		if err != nil {
			t.Fatal(err)
		}
		const base = "https://example.org/a&amp;b/"
		listed := regexp.MustCompile(`<loc>(.*)</loc>`).FindAllStringSubmatch(get(s, "/sitemap.xml").Body.String(), -1)
		for _, entry := range listed {
			name, ok := strings.CutPrefix(entry[1], base)
			page := get(s, "/"+name).Body.String()
			if !ok || !strings.Contains(page, `<link rel="canonical" href="`+entry[1]+`">`) {
				t.Fatalf("%s: %s does not name itself", address, entry[1])
			}
			if !strings.Contains(get(s, "/sw.js").Body.String(), head.Seal.FindStringSubmatch(page)[1]) {
				t.Errorf("the service worker does not know the seal of %s", entry[1])
			}
			for _, link := range publicLink.FindAllStringSubmatch(page, -1) {
				if name, ok := strings.CutPrefix(link[2], base); !ok || get(s, "/"+name).Code != 200 {
					t.Errorf("%s refers to %s", entry[1], link[2])
				}
			}
		}
		if languages := strings.Count(get(s, "/").Body.String(), `rel="messages"`); languages < 2 || len(listed) != 2*languages {
			t.Errorf("the sitemap has %d pages for %d languages", len(listed), languages)
		}
		if invitation := get(s, "/invitation-de.html").Body.String(); strings.Contains(invitation, "canonical") || !strings.Contains(invitation, base+"preview-de.jpg") {
			t.Errorf("the invitation is\n%s", invitation)
		}
	}
}
