package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// stampFile lists, inside dist, a hash of every source that went into it. It
// says nothing of the tools, so it holds on any machine and Go version.
const stampFile = ".sources"

func (b *build) stamp() error {
	hashes, err := hashSources(slices.Collect(maps.Keys(b.inputs)))
	if err != nil {
		return err
	}
	var stamp bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		fmt.Fprintln(&stamp, hashes[name], name)
	}
	b.files[stampFile] = stamp.Bytes()
	return nil
}

// staleSources returns the sources that differ from those in a stamp. It need not look for
// new scripts or style sheets, because the file that imports one has changed too.
func staleSources(stamp []byte) ([]string, error) {
	stamped := map[string]string{}
	var files []string
	for line := range strings.Lines(string(stamp)) {
		hash, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		stamped[name] = hash
		if _, err := os.Stat(name); err == nil && !strings.HasSuffix(name, ".go") {
			files = append(files, name)
		}
	}
	current, err := hashSources(files)
	if err != nil {
		return nil, err
	}
	stale := maps.Clone(stamped)
	maps.Copy(stale, current)
	maps.DeleteFunc(stale, func(name, _ string) bool { return stamped[name] == current[name] })
	return slices.Sorted(maps.Keys(stale)), nil
}

// hashSources hashes the given files, the public files, the languages and the
// Go sources. A module's version stands for its files, as the lock file does for
// npm's.
func hashSources(files []string) (map[string]string, error) {
	goFiles, modules, err := goSources()
	if err != nil {
		return nil, err
	}
	public, err := publicFiles()
	if err != nil {
		return nil, err
	}
	languages, err := languageFiles()
	if err != nil {
		return nil, err
	}
	hashes := map[string]string{}
	for _, module := range modules {
		hashes[module.path] = module.version
	}
	for _, name := range slices.Concat(files, public, languages, goFiles) {
		if strings.Contains(name, "/node_modules/") {
			continue
		}
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		hashes[name] = fmt.Sprintf("%.8x", sha256.Sum256(content))
	}
	return hashes, nil
}

type module struct{ path, version, dir string }

// goSources lists what the WebAssembly and this program are compiled from: our
// own files, and other modules.
func goSources() (files []string, modules []module, err error) {
	const format = `{{if .Standard}}{{else if .Module.Main}}` +
		`{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}` +
		`{{range .SFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}` +
		`{{range .EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}` +
		`{{else}}{{with .Module}}{{.Path}}{{"\t"}}{{.Version}}{{"\t"}}{{.Dir}}{{end}}{{end}}`
	list, err := output(goForWasm("list", "-deps", "-f", format, "./cmd/wasm/...", "./tools/site"))
	if err != nil {
		return nil, nil, err
	}
	root, err := moduleRoot()
	if err != nil {
		return nil, nil, err
	}
	for line := range strings.Lines(list) {
		switch fields := strings.Split(strings.TrimSpace(line), "\t"); {
		case len(fields) == 3:
			if m := (module{fields[0], fields[1], fields[2]}); !slices.Contains(modules, m) {
				modules = append(modules, m)
			}
		case fields[0] != "":
			name, err := filepath.Rel(root, fields[0])
			if err != nil {
				return nil, nil, err
			}
			files = append(files, filepath.ToSlash(name))
		}
	}
	return files, modules, nil
}
