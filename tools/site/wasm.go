package main

import (
	"fmt"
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
	"./internal/bridge/...", "./internal/session", "./internal/record/...", "./internal/study", "./internal/coach/...",
	"runtime", "reflect", "errors", "strings", "strconv", "unicode", "fmt", "os", "time", "syscall", "syscall/js",
	"internal/bisect", "internal/fmtsort", "internal/godebug", "internal/poll", "internal/reflectlite", "internal/strconv",
}

func compilerFlags() []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="}
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

// wasm adds the programs. It compiles them only if a Go source or setting has changed.
func (b *build) wasm() error {
	sources, err := listGoSources()
	if err != nil {
		return err
	}
	for _, p := range programs {
		module, err := buildCache.Get(p.name+".wasm", fmt.Append(nil, b.goEnv, sources.hashes), func() ([]byte, error) { return b.compile(p) })
		if err != nil {
			return err
		}
		b.defines[p.define+"_FILE"] = path.Base(b.addAsset(p.name+".wasm.gz", module))
		b.defines[p.define+"_BYTES"] = len(module)
	}
	return nil
}

func (b *build) compile(p program) ([]byte, error) {
	file := filepath.Join(b.scratch, p.name+".wasm")
	if _, err := output(goForWasm("build", append(compilerFlags(), "-o", file, p.pkg)...)); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return wasmtune.Tune(module)
}

// goForWasm prepares a go command that targets the page. The tag leaves out what only
// other programs need, such as the English text of errors.
func goForWasm(verb string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", append([]string{verb, "-tags=morris_page"}, args...)...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return cmd
}
