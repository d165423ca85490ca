package main

import (
	"errors"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"example.com/morris/tools/internal/diagram"
)

var (
	// diagramSource stands in an img element where its src would.
	diagramSource = regexp.MustCompile(`data-position="([^"]*)"\s+data-claim="([^"]*)"`)

	// The only markup that a translator has.
	bold   = regexp.MustCompile(`\*([^*]+)\*`)
	italic = regexp.MustCompile(`_([^_]+)_`)
)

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
		page, err := helpIn(l, b.languagesBut(l.Tag), layout)
		if err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
		b.files[l.HelpPage()] = sealed(page)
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

// helpIn fills the layout in. There, plain gives a message as it is, and prose
// gives it with its emphasis.
func helpIn(l language, others []language, layout string) (string, error) {
	plain := func(id string) (string, error) {
		if l.messages[id] == "" {
			return "", fmt.Errorf("%s has no message %s", l.Tag, id)
		}
		return l.messages[id], nil
	}
	prose := func(id string) (template.HTML, error) {
		text, err := plain(id)
		text = bold.ReplaceAllString(template.HTMLEscapeString(text), "<b>$1</b>")
		return template.HTML(italic.ReplaceAllString(text, "<i>$1</i>")), err
	}
	t, err := template.New("help").Funcs(template.FuncMap{"plain": plain, "prose": prose}).Parse(layout)
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = t.Execute(&page, map[string]any{"Tag": l.Tag, "Others": others})
	return page.String(), err
}
