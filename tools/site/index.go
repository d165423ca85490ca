package main

import (
	"bytes"
	"encoding/json"
	"html/template"
	"os/exec"
	"path/filepath"
)

// earlyScript runs before anything is shown.
const earlyScript = "web/src/app/early.ts"

// index adds each language's front page, which has the start screen in it, and its
// invitation page. That runs the same scripts, but has other words for a link's preview.
func (b *build) index() error {
	screens, err := b.startScreens()
	if err != nil {
		return err
	}
	return b.addPages("web/src/index.gohtml", func(l language) map[string]object {
		return map[string]object{
			l.frontPage():      {"Screen": screens[l.Tag], "Facts": structuredData(l)},
			l.invitationPage(): {"Invitation": true},
		}
	})
}

// structuredData describes the game to search engines, in the terms of schema.org.
func structuredData(l language) object {
	return object{
		"@context": "https://schema.org", "@type": []string{"VideoGame", "WebApplication"},
		"name": l.messages["title"], "description": l.messages["description"], "inLanguage": l.Tag,
		"applicationCategory": "GameApplication", "operatingSystem": "Any", "playMode": []string{"SinglePlayer", "MultiPlayer"},
		"offers": object{"@type": "Offer", "price": 0, "priceCurrency": "EUR"},
	}
}

// startScreens runs the page's own code in Node.js to draw the start screen in each language.
func (b *build) startScreens() (screens map[string]template.HTML, err error) {
	const source = "web/src/app/prerender.tsx"
	b.inputs[source] = true
	if _, err := b.esbuild(source, []string{"--platform=node", "--loader:.css=empty", "--entry-names=[name]", "--out-extension:.js=.mjs"}); err != nil {
		return nil, err
	}
	catalogues := map[string]map[string]string{}
	for _, l := range b.languages {
		catalogues[l.Tag] = l.messages
	}
	input, err := json.Marshal(catalogues)
	if err != nil {
		return nil, err
	}
	node := exec.Command("node", filepath.Join(b.scratch, "prerender.mjs"))
	node.Stdin = bytes.NewReader(input)
	drawn, err := output(node)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal([]byte(drawn), &screens)
	return screens, err
}
