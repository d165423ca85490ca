package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
)

const (
	messagesDir   = "web/src/messages"
	english       = "en"
	helpPrefix    = "help." // of the messages that only the help page shows
	sitePrefix    = "site." // and of those that only the pages' HTML has
	previewPrefix = "preview"
)

// A language is one file of messages.
type language struct {
	Tag       string // its file's name, less .json
	messages  map[string]string
	Catalogue string // the asset from which the page reads them
}

func (l language) Name() string { return l.messages["language"] }

// file names one of a language's files. It has a twin in web/src/messages/languages.ts.
func (l language) file(stem, extension string) string {
	if l.Tag == english {
		return stem + extension
	}
	return stem + "-" + l.Tag + extension
}

func (l language) HelpPage() string       { return l.file("help", ".html") }
func (l language) Manifest() string       { return l.file("manifest", ".webmanifest") }
func (l language) invitationPage() string { return l.file("invitation", ".html") }

// Home is the address of the language's front page. English's follows the browser's language.
func (l language) Home() string {
	if l.Tag == english {
		return "./"
	}
	return l.frontPage()
}

func (l language) frontPage() string {
	if l.Tag == english {
		return "index.html"
	}
	return l.Tag + ".html"
}

// preview returns the picture that stands for a page in a link's preview.
func (b *build) preview(l language) string {
	if own := l.file(previewPrefix, ".jpg"); b.files[own] != nil {
		return own
	}
	return previewPrefix + ".jpg"
}

func languageFiles() ([]string, error) { return fs.Glob(os.DirFS("."), messagesDir+"/*.json") }

// catalogues reads every language, and adds the messages that the page needs.
// English fills any gap, so that a translation can be tried before it is whole.
func (b *build) catalogues() error {
	names, err := languageFiles()
	if err != nil {
		return err
	}
	for _, name := range names {
		l := language{Tag: strings.TrimSuffix(path.Base(name), ".json")}
		for _, source := range []string{path.Join(messagesDir, english+".json"), name} {
			text, err := b.read(source)
			if err == nil {
				err = json.Unmarshal(text, &l.messages)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
		}
		if l.Catalogue, err = b.addCatalogue(l); err != nil {
			return err
		}
		b.languages = append(b.languages, l)
	}
	return nil
}

func (b *build) addCatalogue(l language) (string, error) {
	messages := maps.Clone(l.messages)
	maps.DeleteFunc(messages, func(id, _ string) bool {
		return strings.HasPrefix(id, helpPrefix) || strings.HasPrefix(id, sitePrefix) || id == outdatedMessage
	})
	text, err := json.Marshal(messages)
	if err != nil {
		return "", err
	}
	return b.addPacked(l.Tag+".json", text)
}

func (b *build) manifests() (err error) {
	type object = map[string]any
	for _, l := range b.languages {
		b.files[l.Manifest()], err = json.Marshal(object{
			"lang": l.Tag, "name": l.messages["title"], "short_name": l.messages["site.shortName"], "description": l.messages["description"],
			"start_url": l.Home(), "scope": "./", "display": "standalone", "background_color": "#efe6d6", "theme_color": "#efe6d6",
			"categories": []string{"games", "education"},
			"icons": []object{
				{"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
				{"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
				{"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
			},
		})
		if err != nil {
			return err
		}
	}
	return nil
}
