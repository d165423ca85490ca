package main

import (
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

const (
	messagesDir = "web/src/messages"
	english     = "en"
	helpPrefix  = "help." // of the messages that only the help page shows
)

// A language is one file of messages.
type language struct {
	Tag       string // its file's name, less .json
	messages  map[string]string
	catalogue string // the asset from which the page reads them
}

func (l language) Name() string { return l.messages["language"] }

// HelpPage has a twin in web/src/messages/index.ts.
func (l language) HelpPage() string {
	if l.Tag == english {
		return "help.html"
	}
	return "help-" + l.Tag + ".html"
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
		packed, err := b.pack(l)
		if err != nil {
			return err
		}
		l.catalogue = b.addAsset(l.Tag+".json.gz", packed)
		b.languages = append(b.languages, l)
	}
	return nil
}

// pack gzips the page's messages, so that they are small from any host.
func (b *build) pack(l language) ([]byte, error) {
	messages := maps.Clone(l.messages)
	maps.DeleteFunc(messages, func(id, _ string) bool { return strings.HasPrefix(id, helpPrefix) || id == outdatedMessage })
	text, err := json.Marshal(messages)
	if err != nil {
		return nil, err
	}
	return b.compress(text)
}

func (b *build) languagesBut(tag string) []language {
	return slices.DeleteFunc(slices.Clone(b.languages), func(l language) bool { return l.Tag == tag })
}

// offerLanguages lists the catalogues in the front page's head, where its script
// finds them, and leads a visitor without scripts to the help in each language.
// An outdated browser cannot inflate a catalogue, so its one message is listed too.
func (b *build) offerLanguages(page string) string {
	var catalogues, helps strings.Builder
	for _, l := range b.languages {
		fmt.Fprintf(&catalogues, "<link rel=\"messages\" hreflang=%q title=\"%s\" href=%q data-outdated=\"%s\">\n",
			l.Tag, html.EscapeString(l.Name()), l.catalogue, html.EscapeString(b.browsers.fill(l.messages[outdatedMessage])))
	}
	for _, l := range b.languagesBut(english) {
		fmt.Fprintf(&helps, "<p lang=%q><a href=%q>%s</a></p>\n", l.Tag, l.HelpPage(), html.EscapeString(l.messages["help.title"]))
	}
	return strings.NewReplacer("</head>", catalogues.String()+"</head>", "</noscript>", helps.String()+"</noscript>").Replace(page)
}
