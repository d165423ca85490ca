package main

import (
	"errors"
	"fmt"
	"regexp"

	"example.com/morris/internal/site/diagram"
)

// diagramSource stands in an img element where its src would.
var diagramSource = regexp.MustCompile(`data-position="([^"]*)"\s+data-claim="([^"]*)"`)

// help adds the help page, and draws its diagrams.
func (b *build) help() error {
	const source = "web/help/help.html"
	html, err := b.read(source)
	if err != nil {
		return err
	}
	var failure error
	page := diagramSource.ReplaceAllStringFunc(string(html), func(attributes string) string {
		parts := diagramSource.FindStringSubmatch(attributes)
		svg, err := diagram.Draw(parts[1], parts[2])
		failure = errors.Join(failure, err)
		return fmt.Sprintf(`src=%q width="300" height="300"`, b.addAsset("diagram.svg", svg))
	})
	if failure != nil {
		return fmt.Errorf("%s: %w", source, failure)
	}
	return b.addPage(source, page)
}
