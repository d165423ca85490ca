package site

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"html"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/morris/internal/site/head"
)

// rewritePages changes every page, in the order of their names. Each gets a new [head.Seal],
// in itself and in the service worker's list, so that offline copies fetch it again.
func (s *Site) rewritePages(change func(name, page string) string) error {
	worker, err := s.embedded[serviceWorker]()
	if err != nil {
		return err
	}
	list := string(worker.content)
	for _, name := range slices.Sorted(maps.Keys(s.embedded)) {
		if path.Ext(name) != ".html" {
			continue
		}
		f, err := s.embedded[name]()
		if err != nil {
			return err
		}
		page := change(name, string(f.content))
		seal := head.Seal.FindStringSubmatch(page)
		if seal == nil {
			return fmt.Errorf("%s has no seal: run go generate ./internal/site", name)
		}
		reseal := strings.NewReplacer(seal[1], fmt.Sprintf("%.8x", sha256.Sum256([]byte(page))))
		list = reseal.Replace(list)
		s.addText(name, reseal.Replace(page))
	}
	s.addText(serviceWorker, list)
	return nil
}

func (s *Site) addText(name, content string) {
	s.add(name, func() ([]byte, error) { return []byte(content), nil })
}

type (
	sitemap struct {
		XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Pages   []sitemapEntry `xml:"url"`
	}
	sitemapEntry struct {
		Address string `xml:"loc"`
	}
)

// publicLink finds the links that search engines and messengers read, which must be absolute.
// The pages are our own, so a pattern is enough.
var publicLink = regexp.MustCompile(`(<link rel="alternate" hreflang="[\w-]+" href="|<meta property="og:image" content=")([^"]*)`)

// UseAddress tells the site its public address. Its pages then have canonical links and absolute
// links to their translations and preview pictures, and sitemap.xml lists them.
func (s *Site) UseAddress(address string) error {
	base, err := ParseAddress(address)
	if err != nil {
		return err
	}
	base = base.JoinPath("/")
	if folder, file := path.Split(strings.TrimSuffix(base.Path, "/")); file == indexPage {
		base.Path = folder
	}
	absolute := func(name string) string { return base.ResolveReference(&url.URL{Path: name}).String() }
	var listed sitemap
	err = s.rewritePages(func(name, page string) string {
		page = publicLink.ReplaceAllStringFunc(page, func(found string) string {
			parts := publicLink.FindStringSubmatch(found)
			return parts[1] + html.EscapeString(absolute(parts[2]))
		})
		if strings.Contains(page, head.Unlisted) {
			return page
		}
		own := absolute(strings.TrimSuffix(name, indexPage))
		listed.Pages = append(listed.Pages, sitemapEntry{own})
		tags := fmt.Sprintf("<link rel=\"canonical\" href=\"%s\">\n<meta property=\"og:url\" content=\"%[1]s\">\n", html.EscapeString(own))
		return strings.Replace(page, "</head>", tags+"</head>", 1)
	})
	if err != nil {
		return err
	}
	text, err := xml.MarshalIndent(listed, "", "  ")
	s.addText("sitemap.xml", xml.Header+string(text)+"\n")
	return err
}
