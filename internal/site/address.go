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

// rewritePages changes every page, in the order of their names. A new seal has offline
// copies fetch it again.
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
		s.put(name, reseal.Replace(page))
	}
	s.put(serviceWorker, list)
	return nil
}

func (s *Site) put(name, content string) {
	s.add(name, func() ([]byte, error) { return []byte(content), nil })
}

type (
	sitemap struct {
		XMLName xml.Name     `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Pages   []listedPage `xml:"url"`
	}
	listedPage struct {
		Address string `xml:"loc"`
	}
)

// outward finds the addresses that other sites read, and want whole. The pages are our own.
var outward = regexp.MustCompile(`(<link rel="alternate" hreflang="[\w-]+" href="|<meta property="og:image" content=")([^"]*)`)

// UseAddress tells the site where it is found. Its pages then name themselves, each other and
// their pictures in full, and sitemap.xml lists them.
func (s *Site) UseAddress(address string) error {
	base, err := ParseAddress(address)
	if err != nil {
		return err
	}
	base = base.JoinPath("/")
	if folder, file := path.Split(strings.TrimSuffix(base.Path, "/")); file == indexPage {
		base.Path = folder
	}
	whole := func(name string) string { return base.ResolveReference(&url.URL{Path: name}).String() }
	var listed sitemap
	err = s.rewritePages(func(name, page string) string {
		page = outward.ReplaceAllStringFunc(page, func(found string) string {
			parts := outward.FindStringSubmatch(found)
			return parts[1] + html.EscapeString(whole(parts[2]))
		})
		if strings.Contains(page, head.Unlisted) {
			return page
		}
		own := whole(strings.TrimSuffix(name, indexPage))
		listed.Pages = append(listed.Pages, listedPage{own})
		tags := fmt.Sprintf("<link rel=\"canonical\" href=\"%s\">\n<meta property=\"og:url\" content=\"%[1]s\">\n", html.EscapeString(own))
		return strings.Replace(page, "</head>", tags+"</head>", 1)
	})
	if err != nil {
		return err
	}
	text, err := xml.MarshalIndent(listed, "", "  ")
	s.put("sitemap.xml", xml.Header+string(text)+"\n")
	return err
}
