package main

import (
	"fmt"
	"maps"
	"regexp"

	"example.com/morris/tools/internal/licence"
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
	sources, err := listGoSources()
	if err != nil {
		return err
	}
	folders := map[string]string{"Go (runtime, standard library and wasm_exec.js)": b.goEnv.GOROOT}
	maps.Copy(folders, sources.libraries)
	for name := range b.inputs {
		if match := npmPackage.FindStringSubmatch(name); match != nil {
			folders[match[1]] = match[0]
		}
	}
	theirs, err := licence.Notices(folders)
	if err != nil {
		return err
	}
	b.files["licenses.txt"] = fmt.Appendf(nil, "Morris\n\n%s\nThe page includes the libraries below, each under its own licence.\n%s", ours, theirs)
	return nil
}
