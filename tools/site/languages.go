package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

const (
	messagesDir   = "web/src/messages"
	english       = "en"
	helpPrefix    = "help." // of the messages that only the help page shows
	sitePrefix    = "site." // and of those that only the pages' HTML has
	previewPrefix = "preview"
	laterKey      = "laterCatalogue" // under which a catalogue names its second part
)

// isLaterMessage reports whether only the screens of web/src/app/later.tsx show a message.
// Such messages load with those screens, so they do not delay the start screen.
func isLaterMessage(id string) bool {
	// These few of the subjects below are shown on the start screen or in a game. Some have plural forms.
	early := []string{
		"analysis.hands", "analysis.title", "games.moves", "games.practice", "games.unsaved", "lessons.next",
		"puzzles.daily", "record.moves", "record.noMoves", "review.title", "share.title",
	}
	if slices.ContainsFunc(early, func(it string) bool { return id == it || strings.HasPrefix(id, it+".") }) {
		return false
	}
	subject, _, _ := strings.Cut(id, ".")
	return slices.Contains([]string{
		"advice", "alias", "analysis", "call", "cause", "chapter", "claim", "device", "difficulty", "drill", "endgames",
		"event", "exercise", "explain", "extracts", "fault", "friend", "games", "grade", "graph", "greeting",
		"homework", "house", "invitation", "join", "learn", "lesson", "lessons", "levels", "live", "mark", "mistakes",
		"notify", "offer", "open", "openings", "playback", "pool", "print", "progress", "puzzle", "puzzles", "record",
		"review", "room", "setup", "share", "studies", "study", "tables", "task", "theme", "wall", "watchers", "worth",
	}, subject)
}

// A language is one file of messages.
type language struct {
	Tag       string // its file's name, without .json
	messages  map[string]string
	Catalogue string // the asset from which the page reads them
	later     string // and that with the messages of the later screens, if there are any
}

func (l language) Name() string { return l.messages["language"] }

// file names one of a language's files. web/src/messages/languages.ts does the same.
func (l language) file(stem, extension string) string {
	if l.Tag == english {
		return stem + extension
	}
	return stem + "-" + l.Tag + extension
}

func (l language) HelpPage() string       { return l.file("help", ".html") }
func (l language) Manifest() string       { return l.file("manifest", ".webmanifest") }
func (l language) invitationPage() string { return l.file("invitation", ".html") }

// Home is the address of the language's front page. The English page switches to the
// browser's language.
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

// preview returns the picture for a link's preview.
func (b *build) preview(l language) string {
	if own := l.file(previewPrefix, ".jpg"); b.files[own] != nil {
		return own
	}
	return previewPrefix + ".jpg"
}

func languageFiles() ([]string, error) { return fs.Glob(os.DirFS("."), messagesDir+"/*.json") }

// catalogues reads every language, and adds the messages that the page needs.
// English fills any gap, so that a translation can be tried before it is finished.
func (b *build) catalogues() error {
	names, err := languageFiles()
	if err != nil {
		return err
	}
	for _, name := range names {
		l := language{Tag: strings.TrimSuffix(path.Base(name), ".json")}
		for _, source := range []string{path.Join(messagesDir, english+".json"), name} {
			if err := b.readJSON(source, &l.messages); err != nil {
				return err
			}
		}
		b.addCatalogue(&l)
		b.languages = append(b.languages, l)
	}
	return nil
}

func (b *build) addCatalogue(l *language) {
	first, later := map[string]string{}, map[string]string{}
	for id, text := range l.messages {
		switch {
		case isLaterMessage(id):
			later[id] = text
		case !strings.HasPrefix(id, helpPrefix) && !strings.HasPrefix(id, sitePrefix) && id != outdatedMessage:
			first[id] = text
		}
	}
	if len(later) > 0 {
		l.later = b.addMessages(l.Tag+"-later.json", later)
		first[laterKey] = l.later
	}
	l.Catalogue = b.addMessages(l.Tag+".json", first)
}

func (b *build) addMessages(name string, messages map[string]string) string {
	text, _ := json.Marshal(messages) // Strings cannot fail.
	return b.addAsset(name+".gz", text)
}
