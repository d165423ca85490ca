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

// linkPage builds the scripts, styles and images that a page refers to, and returns the page
// with links to the built files.
func (b *build) linkPage(source, html string) (string, error) {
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
		return "", failure
	}
	if !charset.MatchString(html) || !strings.Contains(html, "</head>") || !strings.Contains(html, "</body>") {
		return "", errors.New(`want <meta charset="utf-8">, </head> and </body>`)
	}
	html = charset.ReplaceAllString(html, "$0\n"+head.Tags)
	return strings.Replace(html, "</head>", links.String()+"</head>", 1), nil
}

// resolve builds a source that a page refers to.
func (b *build) resolve(source string) (bundle, error) {
	switch source {
	case outdatedScript:
		return b.bundle(source, "--target=es5", "--format=iife")
	case earlyScript:
		return b.bundle(source, "--format=iife")
	}
	switch path.Ext(source) {
	case ".ts", ".tsx":
		return b.bundle(source, "--splitting")
	case ".css":
		return b.bundle(source)
	}
	content, err := b.read(source)
	return bundle{file: b.addAsset(path.Base(source), content)}, err
}
