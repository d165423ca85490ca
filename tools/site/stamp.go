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

// hashSources hashes the given files and the Go sources. The lock file stands for npm's packages.
func hashSources(files []string) (map[string]string, error) {
	sources, err := listGoSources()
	if err != nil {
		return nil, err
	}
	hashes := maps.Clone(sources.hashes)
	for _, name := range files {
		if hashes[name] != "" || strings.Contains(name, "/node_modules/") {
			continue
		}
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
