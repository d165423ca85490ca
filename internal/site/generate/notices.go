package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// npmPackage finds the folder and the name of the package that holds a file.
var npmPackage = regexp.MustCompile(`^web/node_modules/((?:@[^/]+/)?[^/]+)`)

// notices writes licenses.txt: our licence, and that of every library that has
// code in the site.
func (b *build) notices() error {
	ours, err := b.read("LICENSE")
	if err != nil {
		return err
	}
	folders, err := b.libraries()
	if err != nil {
		return err
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "Morris\n\n%s\nThe page includes the libraries below, each under its own licence.\n", ours)
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licence, err := readLicence(folders[name])
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(&text, "\n\n======== %s ========\n\n%s\n", name, bytes.TrimSpace(licence))
	}
	b.files["licenses.txt"] = text.Bytes()
	return nil
}

// libraries returns the folder of each library that the build has used.
func (b *build) libraries() (map[string]string, error) {
	goRoot, err := inGoRoot(".")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go (runtime, standard library and wasm_exec.js)": goRoot}
	_, modules, err := goSources()
	for _, m := range modules {
		folders[m.path] = m.dir
	}
	for name := range b.inputs {
		if match := npmPackage.FindStringSubmatch(name); match != nil {
			folders[match[1]] = match[0]
		}
	}
	return folders, err
}

func readLicence(folder string) ([]byte, error) {
	// Homebrew keeps Go's one folder up.
	for _, name := range []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "COPYING", "../LICENSE"} {
		if text, err := os.ReadFile(filepath.Join(folder, name)); err == nil {
			return text, nil
		}
	}
	return nil, fmt.Errorf("no licence file in %s", folder)
}
