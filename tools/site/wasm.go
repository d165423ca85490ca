package main

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"example.com/morris/tools/internal/wasmtune"
)

const wasmPackage = "./cmd/wasm"

// notInlined are packages that no search runs through: it allocates nothing, so the
// runtime is one of them. Compiling them without inlining shrinks the download by 5%.
var notInlined = []string{
	"./internal/bridge/...", "./internal/session", "./internal/record", "./internal/coach/...",
	"runtime", "reflect", "errors", "strings", "strconv", "unicode", "fmt", "os", "time", "syscall", "syscall/js",
	"internal/bisect", "internal/fmtsort", "internal/godebug", "internal/poll", "internal/reflectlite", "internal/strconv",
}

func inliningFlags() (flags []string) {
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

// wasm compiles the Go side of the page. It is stored gzipped and the page
// inflates it, so the download is small even from a host that compresses nothing.
func (b *build) wasm() error {
	file := filepath.Join(b.scratch, "morris.wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file}, inliningFlags()...)
	if _, err := output(goForWasm(append(args, wasmPackage)...)); err != nil {
		return err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if module, err = wasmtune.Tune(module); err != nil {
		return err
	}
	packed, err := b.compressModule(module)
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
