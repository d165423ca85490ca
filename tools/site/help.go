package main

import (
	"errors"
	"fmt"
	"regexp"

	"example.com/morris/tools/internal/diagram"
)

// diagramSource finds the attributes that an img element has in place of src.
var diagramSource = regexp.MustCompile(`data-position="([^"]*)"\s+data-claim="([^"]*)"`)

// help adds a help page for each language. They share their diagrams.
func (b *build) help() error {
	const source = "web/help/help.gohtml"
	text, err := b.read(source)
	if err != nil {
		return err
	}
	layout, err := b.drawDiagrams(string(text))
	if err == nil {
		layout, err = b.linkPage(source, layout)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	for _, l := range b.languages {
		page, err := b.render(layout, l, nil)
		if err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
		b.files[l.HelpPage()] = withSeal(page)
	}
	return nil
}

func (b *build) drawDiagrams(page string) (drawn string, failure error) {
	drawn = diagramSource.ReplaceAllStringFunc(page, func(attributes string) string {
		parts := diagramSource.FindStringSubmatch(attributes)
		svg, err := diagram.Draw(parts[1], parts[2])
		failure = errors.Join(failure, err)
		return fmt.Sprintf(`src=%q width="300" height="300"`, b.addAsset("diagram.svg", svg))
	})
	return drawn, failure
}
