package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/site/head"
	"example.com/morris/internal/tablebase/local"
)

// A precacheEntry is an entry in the service worker's list.
type precacheEntry struct {
	URL       string  `json:"url"`
	Revision  *string `json:"revision"`
	Integrity string  `json:"integrity,omitempty"`
	Language  string  `json:"language,omitempty"` // set if only players of this language need the file
}

// serviceWorkerFile keeps its name, because browsers look there for the next version.
const serviceWorkerFile = "sw.js"

func (b *build) serviceWorker() error {
	worker, err := b.bundle("web/offline/sw.ts")
	b.files[serviceWorkerFile] = b.files[worker.file]
	delete(b.files, worker.file)
	return err
}

// offlineList puts a list of the files that play needs at the top of the service worker.
func (b *build) offlineList() error {
	tables, err := smallTables()
	if err != nil {
		return err
	}
	code := b.files[serviceWorkerFile]
	delete(b.files, serviceWorkerFile)
	entries := slices.DeleteFunc(append(precacheEntries(b.files), precacheEntries(tables)...), func(f precacheEntry) bool {
		return strings.HasPrefix(f.URL, bookPrefix) || strings.HasPrefix(f.URL, previewPrefix) || strings.HasPrefix(f.URL, "invitation")
	})
	for _, l := range b.languages {
		own := []string{l.Catalogue, l.later, l.HelpPage()}
		if l.Tag != english { // The English front page is also the way in for every other language.
			own = append(own, l.frontPage(), l.Manifest())
		}
		for i, f := range entries {
			if slices.Contains(own, f.URL) {
				entries[i].Language = l.Tag
			}
		}
	}
	list, err := json.Marshal(entries)
	b.files[serviceWorkerFile] = fmt.Appendf(nil, "const SITE_FILES=%s;\n%s", list, code)
	return err
}

// precacheEntries lists files for the service worker. A file that is not named by its content
// gets a hash, so that another version of it is refused, as during an upload. A page is known
// by its seal instead.
func precacheEntries(files map[string][]byte) []precacheEntry {
	var list []precacheEntry
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry := precacheEntry{URL: name}
		if seal := head.Seal.FindSubmatch(files[name]); seal != nil && path.Ext(name) == ".html" {
			entry.Revision = new(string(seal[1]))
		} else if !strings.HasPrefix(name, "assets/") {
			sum := sha256.Sum256(files[name])
			hash := base64.StdEncoding.EncodeToString(sum[:])
			entry.Revision, entry.Integrity = new(hash[:12]), "sha256-"+hash
		}
		list = append(list, entry)
	}
	return list
}

// withSeal returns a page with its own hash written into it. Hosts rewrite links
// and add markup, so the service worker knows a page by this and not by its bytes.
// It is an element, which minifiers keep, and the last, which a cut-off page lacks.
func withSeal(page string) []byte {
	seal := fmt.Sprintf(`<template data-seal="%.8x"></template>`, sha256.Sum256([]byte(page)))
	return []byte(strings.Replace(page, "</body>", seal+"\n</body>", 1))
}

// smallTables returns the tables that the server adds to dist. Of Unbeatable's
// it has just the indexes: the page fetches the parts only for those who choose it.
func smallTables() (map[string][]byte, error) {
	tables := map[string][]byte{"tables/" + network.Usual.FileName(): trained.Bytes(network.Usual)}
	for _, s := range trained.Strategies() {
		tables["tables/"+s.Folder()+trained.StrategyIndex] = s.Bytes()
	}
	packs, err := fs.ReadDir(local.Packs, ".")
	for _, pack := range packs {
		if tables["tables/"+pack.Name()], err = fs.ReadFile(local.Packs, pack.Name()); err != nil {
			break
		}
	}
	return tables, err
}
