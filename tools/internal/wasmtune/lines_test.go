package wasmtune

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The collector, a growing stack and a panic all read the tables that dropLines moves.
const crasher = `package main

import "runtime"

type link struct{ next *link }

func chain(n int) *link {
	if n == 0 {
		runtime.GC()
		return nil
	}
	own := new(link)
	own.next = chain(n - 1)
	return own
}

//go:noinline
func pick(list []int, i int) int { return list[i] }

func main() {
	length := 0
	for l := chain(1000); l != nil; l = l.next {
		length++
	}
	func() {
		defer func() { println("recovered", recover() != nil) }()
		pick(nil, 1)
	}()
	pick(make([]int, 3), length)
}
`

func TestAProgramWithoutItsLinesStillRunsAndReportsACrash(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("Node.js is needed to run WebAssembly")
	}
	source, file := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "main.wasm")
	if err := os.WriteFile(source, []byte(crasher), 0o644); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-trimpath", "-o", file, source)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	module, err := os.ReadFile(file)
	if err == nil {
		module, err = Tune(module)
	}
	if err == nil {
		err = os.WriteFile(file, module, 0o644)
	}
	root, rootErr := exec.Command("go", "env", "GOROOT").Output()
	if err != nil || rootErr != nil {
		t.Fatal(err, rootErr)
	}
	report, _ := exec.Command("node", filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js"), file).CombinedOutput()
	for _, want := range []string{"recovered true", "index out of range [1000] with length 3", "main.pick(", "main.main()"} {
		if !strings.Contains(string(report), want) || strings.Contains(string(report), "main.go") {
			t.Fatalf("want %q and no file in\n%s", want, report)
		}
	}
}
