package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// Paths in this program are relative to the repository's root, with slashes.
const distDir = "internal/site/dist"

// A build collects the site in memory, so that a failure leaves dist as it was.
type build struct {
	scratch string            // a temporary folder
	files   map[string][]byte // by path in the site
	inputs  map[string]bool   // the files that went in, other than through Go
	defines map[string]any    // the constants of web/build.d.ts

	goEnv     goSettings
	browsers  browsers
	languages []language
}

func newBuild(scratch string) *build {
	return &build{scratch: scratch, files: map[string][]byte{}, inputs: map[string]bool{}, defines: map[string]any{}}
}

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func generate() error {
	env, err := readGoSettings()
	if err != nil {
		return err
	}
	if err := os.Chdir(filepath.Dir(env.GOMOD)); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "morris-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	b := newBuild(scratch)
	b.goEnv = env
	for _, step := range []func() error{
		b.readBrowsers, b.wasm, b.books, b.loadedByName, b.public, b.catalogues, b.manifests, b.index, b.help,
		b.serviceWorker, b.notices, b.offlineList, b.compress, b.stamp, b.write,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// read returns a source file, and notes that the site depends on it.
func (b *build) read(name string) ([]byte, error) {
	b.inputs[name] = true
	return os.ReadFile(name)
}

func (b *build) readJSON(name string, value any) error {
	text, err := b.read(name)
	if err == nil {
		err = json.Unmarshal(text, value)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// addAsset stores content under a name that changes with it, and returns its
// path in the site.
func (b *build) addAsset(name string, content []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	asset := fmt.Sprintf("assets/%s-%s.%s", stem, hashOf(content), extension)
	b.files[asset] = content
	return asset
}

func hashOf(content []byte) string { return fmt.Sprintf("%.4X", sha256.Sum256(content)) }

const publicDir = "web/public"

// public copies the files that must keep their names.
func (b *build) public() error {
	names, err := publicFiles()
	if err != nil {
		return err
	}
	for _, name := range names {
		if b.files[path.Base(name)], err = b.read(name); err != nil {
			return err
		}
	}
	return nil
}

// publicFiles leaves out hidden files.
func publicFiles() ([]string, error) { return fs.Glob(os.DirFS("."), publicDir+"/[^.]*") }

// write replaces dist.
func (b *build) write() error {
	b.files[".gitattributes"] = []byte("* linguist-generated -diff -text\n")
	if err := os.RemoveAll(distDir); err != nil {
		return err
	}
	for name, content := range b.files {
		name = filepath.Join(distDir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// goSettings are those of the go command's settings that the build depends on.
type goSettings struct{ GOMOD, GOROOT, GOVERSION, GOFLAGS, GOEXPERIMENT, GOWASM string }

func readGoSettings() (env goSettings, err error) {
	text, err := output(exec.Command("go", "env", "-json", "GOMOD", "GOROOT", "GOVERSION", "GOFLAGS", "GOEXPERIMENT", "GOWASM"))
	if err == nil {
		err = json.Unmarshal([]byte(text), &env)
	}
	return env, err
}

// output runs a tool, lets its complaints through, and returns what it printed.
func output(cmd *exec.Cmd) (string, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", strings.Join(cmd.Args[:2], " "), err)
	}
	return string(bytes.TrimSpace(out)), nil
}
