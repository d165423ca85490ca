package main

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"example.com/morris/tools/internal/wasmtune"
)

// A program is one of the page's WebAssembly modules.
type program struct{ name, pkg, define string }

var programs = []program{{"morris", "./cmd/wasm", "GAME"}, {"coach", "./cmd/wasm/coach", "COACH"}}

// notInlined are packages that no search runs through: it allocates nothing, so the
// runtime is one of them. Compiling them without inlining shrinks the download by 5%.
var notInlined = []string{
	"./internal/bridge/...", "./internal/session", "./internal/record", "./internal/study", "./internal/coach/...",
	"runtime", "reflect", "errors", "strings", "strconv", "unicode", "fmt", "os", "time", "syscall", "syscall/js",
	"internal/bisect", "internal/fmtsort", "internal/godebug", "internal/poll", "internal/reflectlite", "internal/strconv",
}

func inliningFlags() (flags []string) {
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

func (b *build) wasm() error {
	for _, p := range programs {
		if err := b.compile(p); err != nil {
			return err
		}
	}
	return nil
}

// compile adds a program.
func (b *build) compile(p program) error {
	file := filepath.Join(b.scratch, p.name+".wasm")
	args := append([]string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file}, inliningFlags()...)
	if _, err := output(goForWasm("build", append(args, p.pkg)...)); err != nil {
		return err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if module, err = wasmtune.Tune(module); err != nil {
		return err
	}
	asset, err := b.addGzipped(p.name+".wasm", module)
	if err != nil {
		return err
	}
	b.defines[p.define+"_FILE"] = path.Base(asset)
	b.defines[p.define+"_BYTES"] = len(module)
	return nil
}

// goForWasm prepares a go command that targets the page. The tag leaves out what only
// other programs need, such as the English text of errors.
func goForWasm(verb string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", append([]string{verb, "-tags=morris_page"}, args...)...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return cmd
}

// inGoRoot returns the path of one of the Go toolchain's own files.
func inGoRoot(name string) (string, error) {
	root, err := output(exec.Command("go", "env", "GOROOT"))
	return filepath.Join(root, name), err
}
