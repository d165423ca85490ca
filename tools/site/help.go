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
	return b.addPages("web/help/help.gohtml", func(l language) map[string]object { return map[string]object{l.HelpPage(): nil} })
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
