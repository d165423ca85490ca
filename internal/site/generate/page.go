package main

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"example.com/morris/internal/site/head"
)

var (
	// The pages are our own, so patterns are enough to find these.
	reference = regexp.MustCompile(`\b(src|href)="([\w./-]+\.(?:tsx?|css|svg|png|webp))"`)
	charset   = regexp.MustCompile(`(?i)<meta charset="utf-8"\s*/?>`)
)

func (b *build) index() error {
	const source = "web/src/index.html"
	html, err := b.read(source)
	if err != nil {
		return err
	}
	return b.addPage(source, string(html))
}

// addPage adds a page with the sources that it refers to.
func (b *build) addPage(source, html string) error {
	var links strings.Builder
	var failure error
	html = reference.ReplaceAllStringFunc(html, func(attribute string) string {
		parts := reference.FindStringSubmatch(attribute)
		if _, inSite := b.files[parts[2]]; inSite {
			return attribute
		}
		built, err := b.resolve(path.Join(path.Dir(source), parts[2]))
		failure = errors.Join(failure, err)
		if built.css != "" {
			fmt.Fprintf(&links, "<link rel=\"stylesheet\" href=%q>\n", built.css)
		}
		for _, chunk := range built.imports {
			fmt.Fprintf(&links, "<link rel=\"modulepreload\" href=%q>\n", chunk)
		}
		return fmt.Sprintf("%s=%q", parts[1], built.file)
	})
	if failure != nil {
		return fmt.Errorf("%s: %w", source, failure)
	}
	if !charset.MatchString(html) || !strings.Contains(html, "</head>") {
		return fmt.Errorf(`%s: want <meta charset="utf-8"> and </head>`, source)
	}
	html = charset.ReplaceAllString(html, "$0\n"+head.Tags)
	b.files[path.Base(source)] = []byte(strings.Replace(html, "</head>", links.String()+"</head>", 1))
	return nil
}

// resolve builds a source that a page refers to.
func (b *build) resolve(source string) (bundle, error) {
	switch path.Ext(source) {
	case ".ts", ".tsx":
		return b.bundle(source, "--splitting")
	case ".css":
		return b.bundle(source)
	}
	content, err := b.read(source)
	return bundle{file: b.addAsset(path.Base(source), content)}, err
}
