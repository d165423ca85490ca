package main

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"example.com/morris/tools/internal/wasmtune"
)

const wasmPackage = "./cmd/wasm"

// wasm compiles the Go side of the page. It is stored gzipped and the page
// inflates it, so the download is small even from a host that compresses nothing.
func (b *build) wasm() error {
	file := filepath.Join(b.scratch, "morris.wasm")
	compile := goForWasm("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file, wasmPackage)
	if _, err := output(compile); err != nil {
		return err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if module, err = wasmtune.Tune(module); err != nil {
		return err
	}
	packed, err := b.compress(module)
	if err != nil {
		return err
	}
	b.defines["WASM_FILE"] = path.Base(b.addAsset("morris.wasm.gz", packed))
	b.defines["WASM_BYTES"] = len(module)
	return nil
}

// goForWasm prepares a go command that targets the browser.
func goForWasm(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return cmd
}

// inGoRoot returns the path of one of the Go toolchain's own files.
func inGoRoot(name string) (string, error) {
	root, err := output(exec.Command("go", "env", "GOROOT"))
	return filepath.Join(root, name), err
}
