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

// A keptFile is an entry in the service worker's list.
type keptFile struct {
	URL       string  `json:"url"`
	Revision  *string `json:"revision"`
	Integrity string  `json:"integrity,omitempty"`
	Language  string  `json:"language,omitempty"` // of those who need it, unless all do
}

// serviceWorkerFile keeps its name, because browsers look there for the next version.
const serviceWorkerFile = "sw.js"

func (b *build) serviceWorker() error {
	worker, err := b.bundle("web/offline/sw.ts")
	b.files[serviceWorkerFile] = b.files[worker.file]
	delete(b.files, worker.file)
	return err
}

// offlineList heads the service worker with a list of the files that play needs.
func (b *build) offlineList() error {
	tables, err := smallTables()
	if err != nil {
		return err
	}
	code := b.files[serviceWorkerFile]
	delete(b.files, serviceWorkerFile)
	kept := slices.DeleteFunc(append(keep(b.files), keep(tables)...), func(f keptFile) bool {
		return strings.HasPrefix(f.URL, bookPrefix) || strings.HasPrefix(f.URL, previewPrefix) || strings.HasPrefix(f.URL, "invitation")
	})
	for _, l := range b.languages {
		for i, f := range kept {
			if f.URL == l.Catalogue || f.URL == l.later || f.URL == l.HelpPage() || l.Tag != english && (f.URL == l.frontPage() || f.URL == l.Manifest()) {
				kept[i].Language = l.Tag
			}
		}
	}
	list, err := json.Marshal(kept)
	b.files[serviceWorkerFile] = fmt.Appendf(nil, "const SITE_FILES=%s;\n%s", list, code)
	return err
}

// keep lists files for the service worker. One whose name says nothing of its
// content gets a hash, so that a host in mid-upload cannot pass off another
// version's. A page has its seal instead.
func keep(files map[string][]byte) []keptFile {
	var list []keptFile
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry := keptFile{URL: name}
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

// sealed returns a page with its own hash written into it. Hosts rewrite links
// and add markup, so the service worker knows a page by this and not by its bytes.
// It is an element, which minifiers keep, and the last, which a cut-off page lacks.
func sealed(page string) []byte {
	seal := fmt.Sprintf(`<template data-seal="%.8x"></template>`, sha256.Sum256([]byte(page)))
	return []byte(strings.Replace(page, "</body>", seal+"\n</body>", 1))
}

// smallTables returns the tables that the server adds to dist. Of Unbeatable's
// it has just the index: the page fetches the parts only for those who choose it.
func smallTables() (map[string][]byte, error) {
	tables := map[string][]byte{"tables/" + network.Usual.FileName(): trained.Bytes(network.Usual), "tables/" + trained.StrategyIndex: trained.Strategy().Bytes()}
	packs, err := fs.ReadDir(local.Packs, ".")
	for _, pack := range packs {
		if tables["tables/"+pack.Name()], err = fs.ReadFile(local.Packs, pack.Name()); err != nil {
			break
		}
	}
	return tables, err
}
