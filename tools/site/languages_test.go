package main

import (
	"os"
	"path"
	"strings"
	"testing"
)

func TestANewFileIsANewLanguage(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll(messagesDir, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"en.json": `{"language": "English", "title": "Morris", "help.title": "Help"}`,
		"nl.json": `{"language": "Nederlands", "help.title": "Uitleg"}`,
	} {
		if err := os.WriteFile(path.Join(messagesDir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	b := newBuild("")
	if err := b.catalogues(); err != nil {
		t.Fatal(err)
	}
	dutch := b.languages[1]
	const layout = `{{range .Languages}}{{.Name}} {{.Home}} {{.HelpPage}} {{end}}{{.Preview}} {{plain "help.title"}}`
	page, err := b.render(layout, dutch, nil)
	if want := "English ./ help.html Nederlands nl.html help-nl.html preview.jpg Uitleg"; page != want || err != nil {
		t.Errorf("got %s (%v), want %s", page, err, want)
	}
	if got, want := string(b.files[dutch.Catalogue]), `{"language":"Nederlands","title":"Morris"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestATranslationStaysText(t *testing.T) {
	l := language{Tag: "nl", messages: map[string]string{"a": `*1* _2_ <u>"{{.Tag}}`}}
	got, err := newBuild("").render(`<img alt="{{plain "a"}}">{{prose "a"}}`, l, nil)
	want := `<img alt="*1* _2_ &lt;u&gt;&#34;{{.Tag}}"><b>1</b> <i>2</i> &lt;u&gt;&#34;{{.Tag}}`
	if err != nil || got != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
	if _, err := newBuild("").render(`{{prose "b"}}`, l, nil); err == nil || !strings.Contains(err.Error(), "nl has no message b") {
		t.Errorf("a missing message gives %v", err)
	}
}
