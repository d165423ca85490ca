package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/tools/internal/wasmtune"
)

// asWebAssembly builds package trained's tests as the page's program is built. It returns a
// function that runs one of them under Node.js, and gives its output.
func asWebAssembly(tb testing.TB) func(test string) string {
	tb.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		tb.Skip("Node.js is needed to run WebAssembly")
	}
	run := func(name string, args ...string) string {
		command := exec.Command(name, args...)
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := command.CombinedOutput()
		if err != nil {
			tb.Fatalf("%s: %v\n%s", name, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	file := filepath.Join(tb.TempDir(), "bench.wasm")
	run("go", slices.Concat([]string{"test", "-c", "-o", file}, inliningFlags(), []string{"example.com/morris/internal/engine/trained"})...)
	module, err := os.ReadFile(file)
	if err == nil {
		module, err = wasmtune.Tune(module)
	}
	if err == nil {
		err = os.WriteFile(file, module, 0o644)
	}
	if err != nil {
		tb.Fatal(err)
	}
	runner := filepath.Join(run("go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	return func(test string) string {
		out := run("node", "--stack-size=8192", runner, file, "-test.v", "-test.run=^"+test+"$")
		if !strings.Contains(out, "--- PASS: "+test) {
			tb.Fatalf("%s did not pass:\n%s", test, out)
		}
		return out
	}
}

func TestWebAssemblyPlaysAsTheNativeBuildDoes(t *testing.T) {
	run := asWebAssembly(t)
	run("TestBench")
	run("TestTheChoicesAreThoseThatWereProved")
}

// The two builds take turns, so that other load on the machine slows both alike.
func BenchmarkWebAssemblyBesideNative(b *testing.B) {
	run := asWebAssembly(b)
	var native, wasm float64
	for b.Loop() {
		nodes, took := engine.Bench(trained.Knowledge(morris.Nine))
		native += float64(nodes) / took.Seconds()
		var speed float64
		_, report, _ := strings.Cut(run("TestBench"), ": ")
		if _, err := fmt.Sscanf(report, "%f nodes a second on wasm", &speed); err != nil {
			b.Fatal(err)
		}
		wasm += speed
	}
	b.ReportMetric(native/float64(b.N), "native-nodes/s")
	b.ReportMetric(wasm/float64(b.N), "wasm-nodes/s")
	b.ReportMetric(100*wasm/native, "%")
}
