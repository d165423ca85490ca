package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A bundle is what a page must load for one entry point, by paths in the site.
type bundle struct {
	file    string
	css     string   // the styles that the scripts import, if any
	imports []string // the chunks that file needs before it can run
}

// A metafile is esbuild's report of what it read and wrote.
type metafile struct {
	Inputs  map[string]struct{}
	Outputs map[string]struct {
		EntryPoint string
		CSSBundle  string
		Imports    []struct{ Path, Kind string }
	}
}

// loadedByName bundles what the page's scripts load themselves, and tells them the files' names.
func (b *build) loadedByName() error {
	for define, source := range map[string]string{
		"WORKER_FILE": "web/src/go/worker.ts", "LATER_STYLES": "web/src/app/later.css", "SET_STYLES": "web/src/board/sets/sets.css",
	} {
		built, err := b.bundle(source)
		if err != nil {
			return err
		}
		b.defines[define] = path.Base(built.file)
	}
	return nil
}

// bundle adds a script or style sheet to the site, with all that it imports.
func (b *build) bundle(entry string, flags ...string) (bundle, error) {
	meta, err := b.esbuild(entry, flags)
	if err != nil {
		return bundle{}, err
	}
	for name := range meta.Inputs {
		if strings.HasPrefix(name, "web/") {
			b.inputs[name] = true
		}
	}
	asset := func(name string) string { return "assets/" + path.Base(name) }
	var result bundle
	for name, out := range meta.Outputs {
		if b.files[asset(name)], err = os.ReadFile(name); err != nil {
			return bundle{}, err
		}
		if out.EntryPoint != entry {
			continue
		}
		result.file = asset(name)
		if out.CSSBundle != "" {
			result.css = asset(out.CSSBundle)
		}
		for _, imported := range out.Imports {
			if imported.Kind == "import-statement" {
				result.imports = append(result.imports, asset(imported.Path))
			}
		}
	}
	// The entry's style sheet has the styles of the lazy chunks too.
	for _, out := range meta.Outputs {
		if out.CSSBundle != "" && out.EntryPoint != entry && asset(out.CSSBundle) != result.css {
			delete(b.files, asset(out.CSSBundle))
		}
	}
	slices.Sort(result.imports)
	result.imports = slices.Compact(result.imports)
	return result, nil
}

func (b *build) esbuild(entry string, flags []string) (meta metafile, err error) {
	tool, err := exec.LookPath(filepath.FromSlash("web/node_modules/.bin/esbuild"))
	if err != nil {
		return meta, errors.New("esbuild is missing: run npm ci in web/")
	}
	metaName := filepath.Join(b.scratch, "meta.json")
	// The caller's flags come last, so they override these.
	flags = append([]string{
		"--bundle", "--minify", "--format=esm", "--charset=utf8", "--log-level=warning",
		"--target=" + b.browsers.target(), "--alias:go/wasm_exec=" + filepath.Join(b.goEnv.GOROOT, "lib/wasm/wasm_exec.js"),
		"--loader:.svg=file", "--loader:.png=file", "--loader:.webp=file",
		"--entry-names=[name]-[hash]", "--outdir=" + b.scratch, "--metafile=" + metaName,
	}, flags...)
	for name, value := range b.defines {
		flags = append(flags, fmt.Sprintf("--define:%s=%#v", name, value))
	}
	if _, err := output(exec.Command(tool, append([]string{entry}, flags...)...)); err != nil {
		return meta, err
	}
	b.inputs["web/tsconfig.json"], b.inputs["web/package-lock.json"] = true, true
	text, err := os.ReadFile(metaName)
	if err != nil {
		return meta, err
	}
	return meta, json.Unmarshal(text, &meta)
}
