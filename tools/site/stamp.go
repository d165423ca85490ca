package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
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

// hashSources hashes the given files, the public files, the languages and the Go sources.
// The lock file stands for npm's packages.
func hashSources(files []string) (map[string]string, error) {
	sources, errGo := listGoSources()
	public, errPublic := publicFiles()
	languages, errLanguages := languageFiles()
	if err := errors.Join(errGo, errPublic, errLanguages); err != nil {
		return nil, err
	}
	hashes := maps.Clone(sources.hashes)
	for _, name := range slices.Concat(files, public, languages) {
		if hashes[name] != "" || strings.Contains(name, "/node_modules/") {
			continue
		}
		var err error
		if hashes[name], err = hashFile(name); err != nil {
			return nil, err
		}
	}
	return hashes, nil
}

func hashFile(name string) (string, error) {
	content, err := os.ReadFile(name)
	return fmt.Sprintf("%.8x", sha256.Sum256(content)), err
}

// goSources are what the WebAssembly and this program are compiled from.
type goSources struct {
	hashes    map[string]string // the hash of each of our files, and the version of each other module
	libraries map[string]string // the folder of each module that the WebAssembly has
}

var listGoSources = sync.OnceValues(func() (goSources, error) {
	sources := goSources{hashes: map[string]string{}, libraries: map[string]string{}}
	inPage, errPage := listPackages("./cmd/wasm/...")
	inTool, errTool := listPackages("./tools/site")
	if err := errors.Join(errPage, errTool); err != nil {
		return sources, err
	}
	for _, pkg := range inPage {
		if !pkg.Module.Main {
			sources.libraries[pkg.Module.Path] = pkg.Module.Dir
		}
	}
	for _, pkg := range slices.Concat(inPage, inTool) {
		if !pkg.Module.Main {
			sources.hashes[pkg.Module.Path] = pkg.Module.Version
			continue
		}
		for _, file := range slices.Concat(pkg.GoFiles, pkg.SFiles, pkg.EmbedFiles) {
			name := path.Join(".", strings.TrimPrefix(pkg.ImportPath, pkg.Module.Path), file)
			var err error
			if sources.hashes[name], err = hashFile(name); err != nil {
				return sources, err
			}
		}
	}
	return sources, nil
})

// A goPackage is what go list says of a package.
type goPackage struct {
	ImportPath                  string
	GoFiles, SFiles, EmbedFiles []string
	Module                      struct {
		Path, Version, Dir string
		Main               bool
	}
}

// listPackages returns the packages that match pattern and all that they import, except the
// standard library.
func listPackages(pattern string) (packages []goPackage, err error) {
	list, err := output(goForWasm("list", "-deps", "-json=ImportPath,GoFiles,SFiles,EmbedFiles,Module", pattern))
	for decoder := json.NewDecoder(strings.NewReader(list)); err == nil && decoder.More(); {
		var pkg goPackage
		if err = decoder.Decode(&pkg); pkg.Module.Path != "" {
			packages = append(packages, pkg)
		}
	}
	return packages, err
}
