package main

import (
	"fmt"
	"html/template"
	"maps"
	"regexp"
	"strings"
)

var (
	// The only markup that a translator has.
	bold   = regexp.MustCompile(`\*([^*]+)\*`)
	italic = regexp.MustCompile(`_([^_]+)_`)

	indentation = regexp.MustCompile(`\n\s+`)
)

type object = map[string]any

// addPages adds each language's pages from one template. pagesOf gives their names, each with
// the data that is its own.
func (b *build) addPages(source string, pagesOf func(language) map[string]object) error {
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
		for name, data := range pagesOf(l) {
			page, err := b.render(layout, l, data)
			if err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
			b.files[name] = withSeal(page)
		}
	}
	return nil
}

// render writes a page in a language. In the layout, {{plain "id"}} gives a message as it is,
// and {{prose "id"}} turns its *bold* and _italic_ into HTML.
func (b *build) render(layout string, l language, more object) (string, error) {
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
	outdated := func(l language) string { return b.browsers.insertVersions(l.messages[outdatedMessage]) }
	functions := template.FuncMap{"plain": plain, "prose": prose, "outdated": outdated}
	t, err := template.New("page").Funcs(functions).Parse(indentation.ReplaceAllString(layout, "\n"))
	if err != nil {
		return "", err
	}
	data := object{"Own": l, "Languages": b.languages, "Preview": b.preview(l)}
	maps.Copy(data, more)
	var page strings.Builder
	err = t.Execute(&page, data)
	// Attributes are in double quotes, so apostrophes need no escaping.
	return strings.ReplaceAll(page.String(), "&#39;", "'"), err
}
